"""The chart of any course keeps its spots apart, in the frame, and clear of the die."""

import cmath
import math
from itertools import combinations, pairwise

import pytest

from catamaran.becalmed.courses.checks import read_course
from catamaran.becalmed.courses.files import BUILT_IN, built_in
from catamaran.becalmed.display.chart import chart_of
from catamaran.becalmed.display.chart.geometry import distance_to_segment


def two_lanes(length, place=None, **rest):
    """Red and green side by side, with `place(lane, step)` giving each spot's position."""
    lanes = {c: [f"{c}{step}" for step in range(length)] for c in ("red", "green")}
    table = {"lanes": lanes, **rest}
    if place:
        table["positions"] = {
            spot: [place(lane, step).real, place(lane, step).imag]
            for lane, spots in enumerate(lanes.values())
            for step, spot in enumerate(spots)
        }
    return read_course(table)


SHAPES = {
    "two spots a lane": lambda: two_lanes(2),
    "no positions": lambda: two_lanes(30, white=["red3"], channels=[["red2", "x", "green5"]]),
    "southwards": lambda: two_lanes(12, lambda lane, step: complex(2 * lane, step)),
    "westwards": lambda: two_lanes(12, lambda lane, step: complex(-step, 5 * lane)),
    "spiral": lambda: two_lanes(40, lambda lane, i: cmath.rect(12 - i / 5 + 1.5 * lane, i / 5)),
    "minute": lambda: two_lanes(12, lambda lane, step: complex(step, 2 * lane) * 1e-9),
    "vast": lambda: two_lanes(12, lambda lane, step: complex(step, 2 * lane) * 9e4),
    "at the limit": lambda: two_lanes(1000),
    **{name: lambda name=name: built_in(name) for name in BUILT_IN},
}


def at(placed):
    return complex(placed.x, placed.y)


def holds(frame, placed):
    return 0 < placed.x - frame.x < frame.width and 0 < placed.y - frame.y < frame.height


@pytest.mark.parametrize("shape", SHAPES)
def test_every_spot_and_the_die_are_in_the_waters_and_apart(shape):
    course = SHAPES[shape]()
    chart = chart_of(course)
    assert [spot.name for spot in chart.spots] == list(course.spots)
    assert all(holds(chart.waters, placed) for placed in (*chart.spots, chart.die))
    assert min(abs(at(spot) - at(chart.die)) for spot in chart.spots) > 55
    for a, b in combinations(chart.spots[:200], 2):
        assert abs(at(a) - at(b)) >= 10 * (a.size + b.size), (a.name, b.name)


def test_the_scale_of_the_positions_makes_no_difference():
    assert chart_of(SHAPES["minute"]()).spots == chart_of(SHAPES["vast"]()).spots


@pytest.mark.parametrize(
    "place", [lambda lane, step: 0j, lambda lane, step: 1e6 if step == 5 else step * 1e-300]
)
def test_senseless_positions_still_make_a_chart_of_bounded_size(place):
    chart = chart_of(two_lanes(9, place))
    assert 0 < math.hypot(chart.frame.width, chart.frame.height) < 250_000
    assert sum(map(len, chart.land)) < 20_000


def renamed(name):
    """A built-in course made someone's own."""
    return read_course(built_in(name).to_json() | {"name": "Mine"})


def test_a_copy_of_atlantic_runs_from_coast_to_coast_with_the_die_near_its_middle():
    chart = chart_of(renamed("atlantic"))
    assert (len(chart.land), len(chart.piers)) == (2, 8)
    assert abs(chart.die.x - (chart.frame.x + chart.frame.width / 2)) < chart.frame.width / 10
    assert "rose" in [placed.symbol for placed in chart.scenery]


def test_a_harbour_far_from_any_edge_gets_an_islet():
    chart = chart_of(SHAPES["spiral"]())
    assert [placed.symbol for placed in chart.scenery].count("islet") == 2


def test_lanes_keep_their_directions():
    spots = chart_of(SHAPES["westwards"]()).spots[:12]
    assert all(later.x < earlier.x for earlier, later in pairwise(spots))


def test_a_horseshoe_leaves_from_the_coast_that_it_comes_back_to():
    course = two_lanes(
        20, lambda lane, step: cmath.rect(6 + 1.4 * lane, math.pi * (step / 19 - 0.5))
    )
    chart = chart_of(course)
    assert (len(chart.land), len(chart.piers)) == (1, 4)


def test_lanes_that_merge_at_once_still_start_from_one_coast():
    lanes = {"red": ["r", "a", "b", "home"], "green": ["g", "a", "b", "home"]}
    assert len(chart_of(read_course({"lanes": lanes})).land) == 2


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_harbour_of_a_copied_course_has_a_pier_that_is_clear_of_other_spots(name):
    course = renamed(name)
    chart = chart_of(course)
    assert len(chart.piers) == len(course.starts | course.berths)
    assert len(chart.land) <= 2
    for pier in chart.piers:
        x, y, shore_x, shore_y = map(int, pier.removeprefix("M").split())
        ends = complex(x, y), complex(shore_x, shore_y)
        assert sum(distance_to_segment(at(spot), *ends) < 15 for spot in chart.spots) == 1
