"""Profiles, tables, and what is played and said at them."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table_id() -> sa.Column[str]:
    return sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "profiles",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "profile_keys",
        sa.Column("hash", sa.Text, primary_key=True),
        sa.Column("profile_id", sa.Text, sa.ForeignKey("profiles.id"), nullable=False),
    )
    op.create_table(
        "profile_links",
        sa.Column("profile_id", sa.Text, sa.ForeignKey("profiles.id"), primary_key=True),
        sa.Column("hash", sa.Text, nullable=False, unique=True),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("practice", sa.Boolean, nullable=False),
        sa.Column("tag", sa.Text),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("host_token", sa.Text),
        sa.Column("host_profile", sa.Text, index=True),
        sa.Column("closed", sa.Boolean, nullable=False),
        sa.Column("successor", sa.Text),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("due", sa.Double),
        sa.Column("preparing", sa.Boolean, nullable=False),
        sa.Column("ply", sa.Integer, nullable=False),
        sa.Column("actor", sa.Integer),
        sa.Column("over", sa.Boolean, nullable=False),
        sa.Column("scores", sa.JSON, nullable=False),
        sa.Column("winners", sa.JSON, nullable=False),
    )
    pending = sa.text("due IS NOT NULL")
    op.create_index(
        "ix_tables_due", "tables", ["due"], sqlite_where=pending, postgresql_where=pending
    )
    op.create_table(
        "setups",
        _table_id(),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("seed", sa.JSON, nullable=False),
        sa.Column("secret", sa.Text, nullable=False),
    )
    op.create_table(
        "seats",
        _table_id(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("bot", sa.Text),
        sa.Column("token", sa.Text),
        sa.Column("profile_id", sa.Text, index=True),
        sa.Column("invited", sa.Boolean, nullable=False),
        sa.Column("entropy", sa.JSON, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
    )
    op.create_table(
        "moves",
        _table_id(),
        sa.Column("ply", sa.Integer, primary_key=True),
        sa.Column("move", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "notices",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("ply", sa.Integer, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("name", sa.Text),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
    )
