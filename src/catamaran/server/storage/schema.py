"""The SQL tables. Any change here needs a revision in migrations/versions/."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()

profiles = Table(
    "profiles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("created_at", Double, nullable=False),
)

profile_keys = Table(
    "profile_keys",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("profile_id", Text, ForeignKey("profiles.id"), nullable=False),
)

profile_links = Table(
    "profile_links",
    metadata,
    Column("profile_id", Text, ForeignKey("profiles.id"), primary_key=True),
    Column("hash", Text, nullable=False, unique=True),
    Column("expires_at", Double, nullable=False),
)

# What a table was made with never changes, and a course can be large, so it is kept apart from
# the row that every move rewrites.
setups = Table(
    "setups",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("options", JSON, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("seed", JSON, nullable=False),  # JSON, as PostgreSQL's text cannot hold every character
    Column("secret", Text, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("practice", Boolean, nullable=False),
    Column("tag", Text),
    Column("created_at", Double, nullable=False),
    Column("host_token", Text),
    Column("host_profile", Text, index=True),
    Column("closed", Boolean, nullable=False),
    Column("successor", Text),
    Column("version", Integer, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("due", Double),
    Column("preparing", Boolean, nullable=False),
    # The rest follows from the moves. It is here so that a list of games need not replay them.
    Column("ply", Integer, nullable=False),
    Column("actor", Integer),
    Column("over", Boolean, nullable=False),
    Column("scores", JSON, nullable=False),
    Column("winners", JSON, nullable=False),
    Index(
        "ix_tables_due",
        "due",
        sqlite_where=text("due IS NOT NULL"),
        postgresql_where=text("due IS NOT NULL"),
    ),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("name", Text),
    Column("bot", Text),
    Column("token", Text),
    Column("profile_id", Text, index=True),
    Column("invited", Boolean, nullable=False),
    Column("entropy", JSON, nullable=False),
    Column("wins", Integer, nullable=False),
)

moves = Table(
    "moves",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("ply", Integer, primary_key=True),
    Column("move", Text, nullable=False),
    sqlite_with_rowid=False,
)

notices = Table(
    "notices",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("ply", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("seat", Integer),
    Column("name", Text),
    Column("text", Text, nullable=False),
    Column("at", Double, nullable=False),
)
