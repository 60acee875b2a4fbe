"""Composing a course's chart from its spots, lanes, coasts and ornaments."""

import cmath
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from catamaran.becalmed.courses.course import Course
from catamaran.becalmed.courses.positions import positions_of
from catamaran.becalmed.display.chart.coasts import BEYOND, LAND_SHOWN, Coast, coasts_for
from catamaran.becalmed.display.chart.free_space import Circle, FreeSpace
from catamaran.becalmed.display.chart.geometry import COMPASS, NORTH, SOUTH, Box, line_through, unit
from catamaran.becalmed.display.chart.scaling import sizes, to_chart_units
from catamaran.becalmed.display.chart.shapes import Chart, ChartFrame, ChartLine, ChartSpot, Placed
from catamaran.becalmed.display.wire import kind_of
from catamaran.core.text import shortened

Points = Mapping[str, complex]

# Radii in chart units, as art/ draws them, with a little water around each.
_PLAIN, _HARBOUR, _LARGE = 11.5, 14.0, 19.0
_DIE, _ORNAMENT = 60.0, 56.0

_SEA_ROOM = 56
"""Open water around the course: a yacht's mast is this tall."""

_TITLE_ROOM = 40
_LONGEST_TITLE = 24
_SMALLEST_CHART = complex(560, 300)
_ORNAMENTS = ("rose", "serpent", "galleon", "palms", "gulls", "gulls")
_RHUMBS = 16
"""Lines that radiate from the compass rose."""


@lru_cache(maxsize=16)
def chart_of(course: Course) -> Chart:
    legs = list(dict.fromkeys(leg for path in course.paths for leg in pairwise(path)))
    points = to_chart_units({spot: complex(*at) for spot, at in positions_of(course).items()}, legs)
    box = Box.around(points.values())
    harbours = _harbours(course, points)
    coasts = list(coasts_for(box, harbours))
    waters = box.padded(_SEA_ROOM)

    islets = [
        harbour - seaward * _LARGE
        for harbour, seaward in harbours.items()
        if not any(harbour in coast.harbours for coast in coasts)
    ]
    obstacles = [(points[a], points[b]) for a, b in legs]
    obstacles += [(islet - _LARGE, islet + _LARGE) for islet in islets]

    free = FreeSpace(box, obstacles, _LARGE)
    die = free.take(least=0.8 * _DIE, near=box.centre, pull=0.3)
    if die is None:  # a crowded course: widen the sea on a side that has no coast
        taken = [coast.inland for coast in coasts]
        side = next((side for side in COMPASS if side not in taken), SOUTH)
        waters = waters.grown(side, 2 * _DIE - _SEA_ROOM / 2)
        die = Circle(waters.middle_of(side) - side * _DIE, _DIE)
        free = FreeSpace(box.grown(side, 2 * _DIE + _SEA_ROOM / 2), obstacles, _LARGE)
        free.fill(die)

    frame = waters.grown(NORTH, _TITLE_ROOM)
    for coast in coasts:
        frame = frame.grown(coast.inland, LAND_SHOWN - _SEA_ROOM)
    frame = frame.at_least(_SMALLEST_CHART)
    ornaments = list(_ornaments(free, box))
    rose = next((complex(rose.x, rose.y) for rose in ornaments), die.centre)
    return Chart(
        title=shortened(course.name or "", _LONGEST_TITLE).upper(),
        frame=_frame(frame),
        waters=_frame(waters),
        sea=_frame(frame.padded(BEYOND)),
        land=tuple(coast.outline(frame) for coast in coasts),
        piers=tuple(line_through(c.pier(port)) for c in coasts for port in c.harbours),
        rhumbs=_rhumbs(rose, abs(frame.size)),
        lines=tuple(_lines(course, points)),
        scenery=(*_land_symbols(coasts, islets, frame), *ornaments),
        spots=tuple(_spots(course, points)),
        die=_placed("die", die.centre, min(1.2, die.radius / _DIE)),
    )


def _harbours(course: Course, points: Points) -> dict[complex, complex]:
    """Each start and berth, with the way to sea: between its first leg and its lane's far end."""
    headings = {}
    for lane in course.lanes.values():
        for end, near, far in ((lane[0], lane[1], lane[-1]), (lane[-1], lane[-2], lane[0])):
            harbour = points[end]
            headings[harbour] = unit(unit(points[near] - harbour) + unit(points[far] - harbour))
    return headings


def _lines(course: Course, points: Points) -> Iterator[ChartLine]:
    for channel in course.channels:
        yield ChartLine("chart-channel", line_through([points[spot] for spot in channel]))
    for colour, lane in course.lanes.items():
        yield ChartLine(f"yacht-{colour}", line_through([points[spot] for spot in lane]))


def _spots(course: Course, points: Points) -> Iterator[ChartSpot]:
    lanes: dict[str, tuple[str, ...]] = dict.fromkeys(course.spots, ())
    for colour, lane in course.lanes.items():
        for spot in lane:
            lanes[spot] += (colour,)
    radii = dict.fromkeys(course.spots, _PLAIN) | dict.fromkeys(course.specials, _LARGE)
    shrunk = sizes(points, radii | dict.fromkeys(course.starts | course.berths, _HARBOUR))
    for spot, colours in lanes.items():
        symbol = f"spot-{_spot_kind(course, spot, colours)}"
        ink = f"yacht-{colours[0]}" if len(colours) == 1 else "chart-channel"
        x, y = round(points[spot].real), round(points[spot].imag)
        yield ChartSpot(symbol, x, y, shrunk[spot], spot, colours, ink)


def _spot_kind(course: Course, spot: str, lanes: Sequence[str]) -> str:
    if (kind := kind_of(course, spot)) != "plain":
        return kind
    if len(lanes) > 1:
        return "crossing"
    return lanes[0] if lanes else "channel"


def _land_symbols(
    coasts: Sequence[Coast], islets: Sequence[complex], frame: Box
) -> Iterator[Placed]:
    for coast in coasts:
        for symbol, point in coast.landmarks(frame):
            yield _placed(symbol, point, 1)
    for islet in islets:
        yield _placed("islet", islet, 1.1)


def _ornaments(free: FreeSpace, box: Box) -> Iterator[Placed]:
    """The rose beside the die, and the rest scattered around them."""
    for number, symbol in enumerate(_ORNAMENTS):
        turn = cmath.rect(0.45 if number else 0, 2.4 * number)  # the golden angle spreads them
        near = box.centre + complex(turn.real * box.size.real, turn.imag * box.size.imag)
        if circle := free.take(least=0.6 * _ORNAMENT, near=near, pull=0.15):
            largest = 1.25 if symbol == "rose" else 1
            yield _placed(symbol, circle.centre, min(largest, circle.radius / _ORNAMENT))


def _rhumbs(rose: complex, length: float) -> str:
    rays = (cmath.rect(length, cmath.tau * ray / _RHUMBS) for ray in range(_RHUMBS // 2))
    return "".join(line_through([rose - ray, rose + ray]) for ray in rays)


def _placed(symbol: str, point: complex, size: float) -> Placed:
    return Placed(symbol, round(point.real), round(point.imag), round(size, 2))


def _frame(box: Box) -> ChartFrame:
    corner, size = box.north_west, box.size
    return ChartFrame(round(corner.real), round(corner.imag), round(size.real), round(size.imag))
