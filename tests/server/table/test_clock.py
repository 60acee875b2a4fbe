"""The turn clock, with the time in the test's hands."""

import time

import pytest

from catamaran.server.table import actions, creation, views
from catamaran.server.table.keys import Holder
from catamaran.server.table.table import Seat, Settings

ANN = Holder(profile="ann")


@pytest.fixture
def now(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


def timed(*seats):
    return creation.from_setup("calico", {}, seats, ANN, Settings(clock=60), [])


def moved(table):
    return actions.play(table, ANN, table.ply, [table.state.moves()[0]])


def seconds_left(table):
    return views.page_table(table, ANN, views.Presence(), 0, 0)["seconds_left"]


def test_a_move_winds_the_clock(now):
    table = timed(Seat("Ann", holder=ANN), Seat("Bob", holder=ANN))
    now[0] += 45
    assert seconds_left(table) == 15
    assert seconds_left(moved(table)) == 60


def test_talk_does_not_wind_the_clock(now):
    table = timed(Seat("Ann", holder=ANN), Seat("Bob", holder=ANN))
    now[0] += 45
    assert seconds_left(actions.say(table, ANN, None, "hm")) == 15


def test_a_bots_turn_is_due_at_once_and_shows_no_clock(now):
    table = moved(timed(Seat("Ann", holder=ANN), Seat(bot="easy")))
    assert (table.due, seconds_left(table)) == (now[0], None)
