"""The chart of someone's own course, with coasts and ornaments made up to suit it."""

import cmath
from collections.abc import Iterator, Sequence
from itertools import pairwise

from catamaran.becalmed.courses.course import Course
from catamaran.becalmed.courses.positions import positions_of
from catamaran.becalmed.display.chart.coasts import LAND_SHOWN, Coast, coasts_for
from catamaran.becalmed.display.chart.free_space import Circle, FreeSpace
from catamaran.becalmed.display.chart.geometry import COMPASS, NORTH, SOUTH, Box, line_through, unit
from catamaran.becalmed.display.chart.lanes import LARGE, Points, lines_of, spots_of
from catamaran.becalmed.display.chart.rulings import rhumbs
from catamaran.becalmed.display.chart.scaling import to_chart_units
from catamaran.becalmed.display.chart.shapes import (
    BEYOND,
    Chart,
    ChartFrame,
    ChartLabel,
    Placed,
    placed,
)
from catamaran.core.text import shortened

_DIE, _ORNAMENT = 60.0, 56.0
"""Radii in chart units, with a little water around each."""

_SEA_ROOM = 56
"""Open water around the course: a yacht's mast is this tall."""

_TITLE_ROOM = 40
_LONGEST_TITLE = 24
_SMALLEST_CHART = complex(560, 300)
_ORNAMENTS = ("rose", "serpent", "galleon", "palms", "gulls", "gulls")


def points_of(course: Course) -> Points:
    """The course's own positions, in chart units."""
    positions = {spot: complex(*at) for spot, at in positions_of(course).items()}
    return to_chart_units(positions, _legs(course))


def made_up_chart(course: Course) -> Chart:
    points = points_of(course)
    box = Box.around(points.values())
    harbours = _harbours(course, points)
    coasts = list(coasts_for(box, harbours))
    waters = box.padded(_SEA_ROOM)

    islets = [
        harbour - seaward * LARGE
        for harbour, seaward in harbours.items()
        if not any(harbour in coast.harbours for coast in coasts)
    ]
    obstacles = [(points[a], points[b]) for a, b in _legs(course)]
    obstacles += [(islet - LARGE, islet + LARGE) for islet in islets]

    free = FreeSpace(box, obstacles, LARGE)
    die = free.take(least=0.8 * _DIE, near=box.centre, pull=0.3)
    if die is None:  # a crowded course: widen the sea on a side that has no coast
        taken = [coast.inland for coast in coasts]
        side = next((side for side in COMPASS if side not in taken), SOUTH)
        waters = waters.grown(side, 2 * _DIE - _SEA_ROOM / 2)
        die = Circle(waters.middle_of(side) - side * _DIE, _DIE)
        free = FreeSpace(box.grown(side, 2 * _DIE + _SEA_ROOM / 2), obstacles, LARGE)
        free.fill(die)

    frame = waters.grown(NORTH, _TITLE_ROOM)
    for coast in coasts:
        frame = frame.grown(coast.inland, LAND_SHOWN - _SEA_ROOM)
    frame = frame.at_least(_SMALLEST_CHART)
    ornaments = list(_ornaments(free, box))
    rose = next((complex(rose.x, rose.y) for rose in ornaments), die.centre)
    land = tuple(coast.outline(frame) for coast in coasts)
    title = shortened(course.name or "", _LONGEST_TITLE).upper()
    heading = frame.middle_of(NORTH) + SOUTH * 0.75 * _TITLE_ROOM
    return Chart(
        is_real=False,
        frame=ChartFrame.of(frame),
        waters=ChartFrame.of(waters),
        sea=ChartFrame.of(frame.padded(BEYOND)),
        land=land,
        shallows="".join(land),
        piers=tuple(line_through(c.pier(port)) for c in coasts for port in c.harbours),
        rhumbs=rhumbs(rose, abs(frame.size)),
        rulings=(),
        lines=tuple(lines_of(course, points)),
        scenery=(*_land_symbols(coasts, islets, frame), *ornaments),
        labels=(ChartLabel(title, "course", round(heading.real), round(heading.imag)),),
        spots=tuple(spots_of(course, points)),
        die=placed("die", die.centre, min(1.2, die.radius / _DIE)),
    )


def _legs(course: Course) -> list[tuple[str, str]]:
    return list(dict.fromkeys(leg for path in course.paths for leg in pairwise(path)))


def _harbours(course: Course, points: Points) -> dict[complex, complex]:
    """Each start and berth, with the way to sea: between its first leg and its lane's far end."""
    headings = {}
    for lane in course.lanes.values():
        for end, near, far in ((lane[0], lane[1], lane[-1]), (lane[-1], lane[-2], lane[0])):
            harbour = points[end]
            headings[harbour] = unit(unit(points[near] - harbour) + unit(points[far] - harbour))
    return headings


def _land_symbols(
    coasts: Sequence[Coast], islets: Sequence[complex], frame: Box
) -> Iterator[Placed]:
    for coast in coasts:
        for symbol, point in coast.landmarks(frame):
            yield placed(symbol, point, 1)
    for islet in islets:
        yield placed("islet", islet, 1.1)


def _ornaments(free: FreeSpace, box: Box) -> Iterator[Placed]:
    """The rose beside the die, and the rest scattered around them."""
    for number, symbol in enumerate(_ORNAMENTS):
        turn = cmath.rect(0.45 if number else 0, 2.4 * number)  # the golden angle spreads them
        near = box.centre + complex(turn.real * box.size.real, turn.imag * box.size.imag)
        if circle := free.take(least=0.6 * _ORNAMENT, near=near, pull=0.15):
            largest = 1.25 if symbol == "rose" else 1
            yield placed(symbol, circle.centre, min(largest, circle.radius / _ORNAMENT))
