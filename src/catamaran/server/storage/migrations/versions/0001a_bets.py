"""Bets, and the top-ups of empty purses."""

import sqlalchemy as sa
from alembic import op

revision = "bets"
down_revision = "0001"


def _profile_id() -> sa.Column[str]:
    return sa.Column(
        "profile_id", sa.Text, sa.ForeignKey("profiles.id"), nullable=False, index=True
    )


def upgrade() -> None:
    op.create_table(
        "bets",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), nullable=False, index=True),
        _profile_id(),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("placed_at", sa.Double, nullable=False),
        sa.Column("ply", sa.Integer, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("own", sa.Boolean, nullable=False),
        sa.Column("stake", sa.BigInteger, nullable=False),
        sa.Column("prize", sa.BigInteger, nullable=False),
        sa.Column("paid", sa.BigInteger),
    )
    op.create_table(
        "top_ups",
        sa.Column("id", sa.Text, primary_key=True),
        _profile_id(),
        sa.Column("coins", sa.BigInteger, nullable=False),
    )
