"""Results for statistics, score sheets from real tables, and the daily quilt."""

import sqlalchemy as sa
from alembic import op

revision = "solo"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "results",
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("finished_at", sa.Double, nullable=False),
        sa.Column("sources", sa.JSON, nullable=False),
        sa.Column("losses", sa.JSON),
    )
    op.create_table(
        "kept_sheets",
        sa.Column("profile_id", sa.Text, sa.ForeignKey("profiles.id"), primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("kept_at", sa.Double, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("game", sa.JSON, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("players", sa.Integer, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("sources", sa.JSON, nullable=False),
    )
    op.create_table(
        "daily_tries",
        sa.Column("profile_id", sa.Text, sa.ForeignKey("profiles.id"), primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), nullable=False, unique=True),
        sa.Column("score", sa.Integer),
    )
    op.create_table(
        "daily_pars",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("moves", sa.JSON, nullable=False),
    )
