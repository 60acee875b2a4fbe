"""The conformance test's invariant passes the real rules, and notices broken ones."""

from random import Random

import pytest

import catamaran
from catamaran.becalmed.rules import state as rules
from catamaran.becalmed.rules.state import State
from catamaran.core.values import put
from tests.becalmed.conformance import invariant
from tests.support.games import random_move
from tests.support.races import strait

COURSE = strait(white=["s5", "s10"], orange=["s3"], purple=["s7"])


def race():
    rng = Random(1)
    for _ in range(5):
        state = catamaran.new("becalmed", course=COURSE, yachts="two-each", both_must_finish=True)
        while state.actor is not None:
            before, state = state, state.play(random_move(state, rng))
            invariant(before, state)
    return state


def moved(yachts, which, spot):
    return put(yachts, which, yachts[which]._replace(spot=spot))


def test_the_real_rules_keep_the_invariant():
    assert max(race().scores) == 2


@pytest.mark.parametrize(
    ("damage", "noticed"),
    [
        (lambda yachts, turn: yachts[:-1], "the fleet changed"),
        (lambda yachts, turn: (*yachts, yachts[turn]), "the fleet changed"),
        (lambda yachts, turn: put(yachts, turn - 1, yachts[turn]), "the fleet changed"),
        (lambda yachts, turn: moved(yachts, turn, "s14"), "where its roll does not lead"),
        (lambda yachts, turn: moved(yachts, turn - 1, "s14"), "out of turn"),
    ],
    ids=["lost", "doubled", "replaced", "off its route", "another's moved"],
)
def test_a_sail_that_damages_the_fleet_is_noticed(monkeypatch, damage, noticed):
    real = State._sailed

    def sailed(state, spot):
        after = real(state, spot)
        return after._replace(yachts=damage(after.yachts, state.turn))

    monkeypatch.setattr(State, "_sailed", sailed)
    with pytest.raises(AssertionError, match=noticed):
        race()


@pytest.mark.parametrize(
    ("ignored", "noticed"),
    [({"s1", "s2", "s4", "s6"}, "share a spot"), ({"s5", "s10"}, "where its roll does not lead")],
    ids=["on plain spots", "among whales"],
)
def test_ignoring_yachts_in_the_way_is_noticed(monkeypatch, ignored, noticed):
    real = rules.legal_sails

    def legal_sails(options, fleet, yacht, roll):
        return real(options, [each for each in fleet if each.spot not in ignored], yacht, roll)

    monkeypatch.setattr(rules, "legal_sails", legal_sails)
    with pytest.raises(AssertionError, match=noticed):
        race()


def test_a_turn_for_a_yacht_at_home_is_noticed(monkeypatch):
    monkeypatch.setattr(rules, "FINISH", "nowhere")
    with pytest.raises(AssertionError, match="a yacht at home has a turn"):
        race()


def test_a_yacht_that_leaves_the_finish_is_noticed(monkeypatch):
    real = State._turn_ended

    def turn_ended(state, yachts, *rest):
        for which, yacht in enumerate(state.yachts):
            yachts = moved(yachts, which, "s3") if yacht.is_home else yachts
        return real(state, yachts, *rest)

    monkeypatch.setattr(State, "_turn_ended", turn_ended)
    with pytest.raises(AssertionError, match="left the finish"):
        race()
