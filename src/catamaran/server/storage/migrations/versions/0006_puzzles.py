"""The puzzles that each profile has answered, and when each comes back."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "puzzle_cards",
        sa.Column("profile_id", sa.Text, sa.ForeignKey("profiles.id"), primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("box", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False),
    )
