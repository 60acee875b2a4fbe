from contextlib import suppress
from itertools import product

import pytest

import catamaran
from catamaran.becalmed import odds
from catamaran.becalmed.coach.seat_balance import SeatBalance, measure, measure_fleets, verdict
from catamaran.becalmed.courses.checks import read_course
from catamaran.becalmed.courses.files import BUILT_IN
from catamaran.becalmed.rules.options import FLEETS_FOR_TWO, Options
from tests.support.races import strait

pytestmark = pytest.mark.slow

SET_UPS = [{"players": 4}, {"players": 3}, {}, {"yachts": "blue-yellow"}, {"yachts": "two-each"}]


def measured(races, **options):
    return measure(catamaran.new("becalmed", **options).options, races)


@pytest.mark.parametrize(
    ("options", "rounds", "shares", "draws"),
    [
        ({"players": 4}, 14.1, [0.251, 0.248, 0.250, 0.251], 0.110),
        ({}, 15.6, [0.506, 0.494], 0.060),
        ({"yachts": "blue-yellow"}, 15.4, [0.503, 0.497], 0.063),
        ({"yachts": "two-each"}, 14.1, [0.501, 0.499], 0.075),
    ],
)
def test_atlantic_measures_as_it_was_designed(options, rounds, shares, draws):
    balance = measured(50_000, **options)
    assert balance.rounds == pytest.approx(rounds, abs=0.1)
    assert balance.shares == pytest.approx(shares, abs=0.007)
    assert balance.draws == pytest.approx(draws, abs=0.005)


@pytest.mark.parametrize("set_up", SET_UPS, ids=str)
@pytest.mark.parametrize("course", ["fastnet", "magellan"])
def test_the_other_courses_are_fair_to_every_seat(course, set_up):
    assert measured(25_000, course=course, **set_up).is_fair


@pytest.mark.parametrize("yachts", ["red-green", "blue-yellow"])
@pytest.mark.parametrize("course", BUILT_IN)
def test_built_in_courses_are_fair_under_perfect_play(course, yachts):
    found = odds(catamaran.new("becalmed", course=course, yachts=yachts))
    assert found.exact
    assert found.shares[0] == pytest.approx(0.5, abs=0.02)


def test_a_short_cut_for_one_yacht_is_called_unfair():
    table = strait(20, channels=[["red-start", "s12"]])
    balance = measured(2_000, course=table, players=4)
    assert not balance.is_fair
    assert balance.in_words.startswith("Unfair: red is ")


def test_a_gap_within_the_margin_of_error_is_not_called_unfair():
    balance = SeatBalance(("red", "green"), (0.53, 0.47), 0, 9, races=500)
    assert balance.in_words.startswith("Too close")
    assert verdict({"red against green": balance}) == "Too close to call with red against green."


def lanes(**lengths):
    return read_course(
        {"lanes": {each: [f"{each}{n}" for n in range(spots)] for each, spots in lengths.items()}}
    )


def test_a_third_lane_that_nearly_always_wins_makes_a_course_unfair():
    fleets = measure_fleets(lanes(red=12, green=12, blue=2), 2_000)
    assert list(fleets) == ["red against green", "three players"]
    assert fleets["three players"].shares[2] > 0.85
    assert "three players" in verdict(fleets)
    assert verdict(fleets).startswith("Unfair")


@pytest.mark.parametrize("others", [[], ["blue"], ["yellow"], ["blue", "yellow"]], ids=str)
def test_every_fleet_that_the_rules_allow_is_measured(others):
    course = lanes(**dict.fromkeys(["red", "green", *others], 3))
    allowed = set()
    for players, yachts in product((2, 3, 4), FLEETS_FOR_TWO):
        with suppress(catamaran.BadInput):
            options = Options.from_json({"course": course, "players": players, "yachts": yachts})
            allowed.add((players, options.colours))
    fleets = measure_fleets(course, 10).values()
    assert {(len(balance.shares), balance.yachts) for balance in fleets} == allowed


def test_a_seat_with_two_yachts_is_named_by_both():
    balance = SeatBalance(("red", "green", "blue", "yellow"), (0.7, 0.3), 0, 9, races=5_000)
    assert balance.in_words.startswith("Unfair: red with blue is 20.0 points over")


def test_a_long_course_runs_fewer_races_with_a_wider_margin():
    balance = measured(10_000, course=strait(1995), players=4)
    assert 100 < balance.races < 1_000
    assert balance.margin > 0.02
