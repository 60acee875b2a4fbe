"""Servers for these tests. Any test that asks for ``server`` or ``database`` runs on both."""

import importlib.util

import pytest

from tests.server.clients import Browser, Program
from tests.support.postgres import Postgres, find_postgres
from tests.support.server import Server


@pytest.fixture(scope="session")
def postgres():
    if not (find_postgres() and importlib.util.find_spec("psycopg")):
        pytest.skip("PostgreSQL is not installed")
    with Postgres() as running:
        yield running


@pytest.fixture(
    scope="session", params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)]
)
def new_database(request, tmp_path_factory):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('sqlite') / 'catamaran.db'}"


@pytest.fixture
def database(new_database):
    return new_database()


@pytest.fixture(scope="session")
def server(new_database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), database=new_database()) as running:
        yield running
    assert "Traceback" not in running.log


@pytest.fixture
def api(server):
    with server.client() as client:
        yield Program(client)


@pytest.fixture
def browser(server):
    """Makes browsers, each with a profile of its own."""
    opened = []

    def open_one():
        opened.append(Browser(server.client()))
        return opened[-1]

    yield open_one
    for each in opened:
        each.http.close()
