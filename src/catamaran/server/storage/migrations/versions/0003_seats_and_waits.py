"""How long turns wait, whose each seat is, the server's heartbeat, and chat that is said once."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    for name in ("turn_began", "longest_wait"):
        op.add_column("tables", sa.Column(name, sa.Double, nullable=False, server_default="0"))
    for name in ("first_index", "timeouts"):
        op.add_column("seats", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    for name in ("guest", "hidden"):
        op.add_column(
            "seats", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())
        )
    op.add_column("notices", sa.Column("key", sa.Text))
    op.add_column("kept_sheets", sa.Column("outcome", sa.Text))
    heartbeat = op.create_table("heartbeat", sa.Column("at", sa.Double, nullable=False))
    op.bulk_insert(heartbeat, [{"at": 0}])

    # No wait can have been longer than the whole game so far.
    op.execute("UPDATE tables SET turn_began = changed_at, longest_wait = changed_at - created_at")
    # At a shared screen, the statistics took the seat that had the profile's name.
    op.execute("""
        UPDATE seats SET guest = TRUE WHERE seat <> (
            SELECT min(own.seat) FROM seats AS own JOIN profiles ON profiles.id = own.profile_id
            WHERE own.table_id = seats.table_id AND own.profile_id = seats.profile_id
            AND own.name = profiles.name
        )
    """)
