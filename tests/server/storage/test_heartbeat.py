"""Time while no server runs counts against no player."""

import time

from catamaran.server.storage import heartbeat, tables
from catamaran.server.storage.connecting import open_database
from tests.server.table.tables import EASY, OPEN, at_anns, joined, shown


def test_a_restart_gives_clocks_and_waits_their_time_back(database, monkeypatch):
    engine, now = open_database(database), 1000.0
    monkeypatch.setattr(time, "time", lambda: now)
    games = [at_anns("Ann", "Bob", clock=60), joined(at_anns("Ann", OPEN)), at_anns(EASY, "Ann")]
    with engine.begin() as connection:
        for table in games:
            tables.add(connection, table)
        now += 20
        heartbeat.beat(connection)
        now += 8 * 3600
        heartbeat.give_back_downtime(connection)
        timed, untimed, bots = (tables.load(connection, t.id, t).replay() for t in games)
    engine.dispose()
    assert shown(timed)["seconds_left"] == 40
    assert shown(untimed)["patience"]["bot_in"] == 160
    assert bots.due == 1000
