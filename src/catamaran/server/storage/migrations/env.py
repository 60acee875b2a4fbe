"""Alembic's entry point. The server runs it at start-up, on a connection that it has locked."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
