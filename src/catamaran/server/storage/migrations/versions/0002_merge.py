"""Join the two branches. Every later revision follows the one before it."""

revision = "0002"
down_revision = ("bets", "solo")


def upgrade() -> None:
    pass
