"""From an empty database, or one of any release, to today's schema."""

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine

import catamaran.server.features.registry  # noqa: F401 (features declare tables of their own)
from catamaran.server.storage.connecting import MIGRATIONS, open_database
from catamaran.server.storage.schema import metadata


@pytest.mark.parametrize("revisions", [(), ("bets", "solo")], ids=["empty", "two heads"])
def test_the_migrations_make_the_schema_that_the_code_declares(database, revisions):
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS))
    earlier = create_engine(database.replace("postgresql:", "postgresql+psycopg:"))
    with earlier.begin() as config.attributes["connection"]:
        for revision in revisions:
            command.upgrade(config, revision)
    earlier.dispose()

    engine = open_database(database)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, metadata) == []
        assert context.get_current_heads() == (ScriptDirectory(MIGRATIONS).get_current_head(),)
    engine.dispose()
