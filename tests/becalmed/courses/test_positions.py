import math
from itertools import combinations, pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from catamaran.becalmed.courses.checks import read_course
from catamaran.becalmed.courses.files import built_in
from catamaran.becalmed.courses.positions import positions_of

COLOURS = ("red", "green", "blue", "yellow")


@st.composite
def tangles(draw):
    """Paths through numbered spots, always upwards, so that none can go round in a circle."""
    ways = st.sets(st.integers(0, 20), max_size=12).map(
        lambda steps: [f"s{n}" for n in sorted(steps)]
    )
    lanes = {
        colour: [f"{colour}-start", *draw(ways), draw(st.sampled_from(["home", f"{colour}-berth"]))]
        for colour in COLOURS[: draw(st.integers(2, 4))]
    }
    on_lanes = sorted({int(spot[1:]) for lane in lanes.values() for spot in lane[1:-1]})
    pairs = list(combinations(on_lanes, 2))
    ends = draw(st.lists(st.sampled_from(pairs), max_size=3)) if pairs else []
    channels = [
        [f"s{first}", *(f"c{number}-{step}" for step in range(draw(st.integers(0, 3)))), f"s{last}"]
        for number, (first, last) in enumerate(ends)
    ]
    return read_course({"lanes": lanes, "channels": channels})


@settings(max_examples=60, deadline=None, derandomize=True)
@given(tangles())
def test_ahead_is_always_eastwards_and_no_spots_crowd(course):
    at = positions_of(course)
    assert list(at) == list(course.spots)
    assert all(at[a][0] < at[b][0] for path in course.paths for a, b in pairwise(path))
    assert all(math.dist(a, b) >= 1 for a, b in combinations(at.values(), 2))


def test_a_braid_is_laid_out_with_lanes_that_meet_only_at_its_crossings():
    table = built_in("atlantic").to_json()
    del table["positions"]
    course = read_course(table)
    at = {spot: complex(*point) for spot, point in positions_of(course).items()}
    legs = {leg for lane in course.lanes.values() for leg in pairwise(lane)}

    def straddles(leg, other):
        heading = at[leg[1]] - at[leg[0]]
        return math.prod(((at[spot] - at[leg[0]]) / heading).imag for spot in other) < 0

    apart = [(a, b) for a, b in combinations(legs, 2) if not {*a} & {*b}]
    assert [(a, b) for a, b in apart if straddles(a, b) and straddles(b, a)] == []
