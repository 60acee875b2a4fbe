"""The built-in courses on their real seas: all afloat, apart, legible, and linked as ever."""

import cmath
import math
import re
from functools import cache
from importlib.resources import files
from itertools import combinations, pairwise

import numpy as np
import pytest

from catamaran.becalmed.courses.checks import read_course
from catamaran.becalmed.courses.files import BUILT_IN, built_in
from catamaran.becalmed.display.chart import chart_of
from catamaran.becalmed.display.chart.lanes import radii_of

pytestmark = pytest.mark.parametrize("name", BUILT_IN)

HALF_A_LANE = 2.5
DIE = 50
STYLES = (files("catamaran.becalmed.display") / "art" / "chart.css").read_text(encoding="utf-8")


def at(placed):
    return complex(placed.x, placed.y)


def points_in(path):
    return np.array(re.findall(r"-?\d+", path), float).view(complex)


def discs(name):
    spots, radii = chart_of(built_in(name)).spots, radii_of(built_in(name))
    return np.array([at(spot) for spot in spots]), np.array([radii[spot.name] for spot in spots])


def curves(name):
    for line in chart_of(built_in(name)).lines:
        points = points_in(line.path)
        yield from (points[first : first + 4] for first in range(0, len(points) - 1, 3))


@cache
def along_the_lanes(name):
    t = np.linspace(0, 1, 20)
    weights = np.array([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    return np.array(list(curves(name))) @ weights


@cache
def shore(name):
    """The starts and the ends of its segments."""
    (land,) = chart_of(built_in(name)).land
    rings = [points_in(ring).cumsum() for ring in land.split("z")[:-1]]
    starts, ends = np.concatenate(rings), np.concatenate([np.roll(ring, -1) for ring in rings])
    return starts[starts != ends], ends[starts != ends]


def offshore(name, point):
    """How far out to sea the point is: negative on land."""
    a, b = (ends - point for ends in shore(name))
    distance = abs(a + (b - a) * np.clip((a / (a - b)).real, 0, 1)).min()
    due_east = ((a.imag > 0) != (b.imag > 0)) & (((a.conj() * b).imag > 0) == (b.imag > 0))
    return -distance if due_east.sum() % 2 else distance


def lettered(label):
    """Points all over a label, whose letters are taken to be wide ones."""
    style = re.search(rf"chart-{label.kind}-name {{.*", STYLES)[0]
    pixels = {key: int(value) for key, value in re.findall(r"([\w-]+): (\d+)px", style)}
    size, spacing = pixels["font-size"], pixels.get("letter-spacing", 0)
    width = sum(size * (0.72 if c.isupper() else 0.52) + spacing for c in label.text)
    xs = np.arange(0, width, 3) - width * {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
    box = xs[:, None] + 1j * np.linspace(-0.4, 0.4, 5) * size
    return at(label) + box.ravel() * cmath.rect(1, math.radians(label.turn))


def test_no_spot_or_lane_touches_land_and_every_pier_does(name):
    chart = chart_of(built_in(name))
    aground = [
        spot.name
        for spot, radius in zip(chart.spots, discs(name)[1], strict=True)
        if offshore(name, at(spot)) < radius
    ]
    assert aground == []
    assert min(offshore(name, point) for point in along_the_lanes(name).flat) >= HALF_A_LANE
    assert all(offshore(name, points_in(pier)[-1]) < 4 for pier in chart.piers)
    assert len({points_in(pier)[-1] for pier in chart.piers}) == 8, "each has a port of its own"


def test_spots_are_clear_of_each_other_and_of_passing_lanes(name):
    centres, radii = discs(name)
    gaps = abs(centres[:, None] - centres) - radii[:, None] - radii
    assert gaps[np.triu_indices_from(gaps, 1)].min() >= 2
    for leg in along_the_lanes(name):
        touched = abs(centres[:, None] - leg).min(axis=1) < radii + HALF_A_LANE
        assert set(centres[touched]) == {leg[0], leg[-1]}


def test_the_lines_are_the_courses_links_each_drawn_once(name):
    course = built_in(name)
    spot_at = {at(spot): spot.name for spot in chart_of(course).spots}
    drawn = [(spot_at[curve[0]], spot_at[curve[-1]]) for curve in curves(name)]
    assert sorted(drawn) == sorted({leg for path in course.paths for leg in pairwise(path)})


def test_names_are_clear_of_spots_lanes_the_die_and_each_other(name):
    chart = chart_of(built_in(name))
    centres, radii = discs(name)
    labels = [(label.text, lettered(label)) for label in chart.labels if label.kind != "degree"]
    in_the_way = [
        text
        for text, points in labels
        if (abs(points[:, None] - centres) < radii).any()
        or abs(points[:, None] - along_the_lanes(name).ravel()).min() < HALF_A_LANE
        or abs(points - at(chart.die)).min() < DIE
    ]
    assert in_the_way == []
    pairs = combinations(labels, 2)
    assert [(a, b) for (a, one), (b, two) in pairs if abs(one[:, None] - two).min() < 3] == []


def test_a_changed_copy_gets_a_sea_made_up_for_it(name):
    copy = built_in(name).to_json()
    assert chart_of(read_course(copy)).is_real
    chart = chart_of(read_course(copy | {"white": copy["white"][1:]}))
    assert not chart.is_real
    assert [spot.name for spot in chart.spots] == list(built_in(name).spots)
