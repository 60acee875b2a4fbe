"""Who may take a seat back, after another player made a new link for it."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("seats", sa.Column("former", sa.Text))
    op.create_index("ix_seats_former", "seats", ["former"])
