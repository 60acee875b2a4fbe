import pytest

import catamaran
from catamaran.becalmed import odds
from catamaran.becalmed.coach.seat_balance import SeatBalance, fullest_options, measure
from catamaran.becalmed.courses.checks import read_course
from catamaran.becalmed.courses.files import BUILT_IN
from tests.support.races import fork, strait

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
    balance = measure(fullest_options(read_course(table)), 2_000)
    assert not balance.is_fair
    assert balance.in_words.startswith("Unfair: red is ")


def test_a_gap_within_the_margin_of_error_is_not_called_unfair():
    balance = SeatBalance(("red", "green"), (0.53, 0.47), 0, 9, races=500)
    assert balance.in_words.startswith("Too close")


def test_a_course_is_measured_with_four_players_or_two():
    assert [fullest_options(read_course(each)).players for each in (strait(), fork())] == [4, 2]


def test_a_long_course_runs_fewer_races_with_a_wider_margin():
    balance = measured(10_000, course=strait(1995), players=4)
    assert 100 < balance.races < 1_000
    assert balance.margin > 0.02
