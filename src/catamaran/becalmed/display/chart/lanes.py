"""A course's lanes and spots, drawn through given points."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from catamaran.becalmed.courses.course import Course
from catamaran.becalmed.display.chart.geometry import curves_through, svg_curves
from catamaran.becalmed.display.chart.scaling import sizes
from catamaran.becalmed.display.chart.shapes import ChartLine, ChartSpot
from catamaran.becalmed.display.wire import kind_of

Points = Mapping[str, complex]

# Radii in chart units, as art/ draws them, with a little water around each.
_PLAIN, _HARBOUR, LARGE = 11.5, 14.0, 19.0


def lines_of(course: Course, points: Points) -> Iterator[ChartLine]:
    """A leg that lanes share is drawn once, in nobody's colour."""
    for channel in course.channels:
        yield ChartLine("chart-channel", svg_curves(curves_through([points[s] for s in channel])))
    sharing = Counter(leg for lane in course.lanes.values() for leg in pairwise(lane))
    drawn: set[tuple[str, str]] = set()
    for colour, lane in course.lanes.items():
        curves = dict(zip(pairwise(lane), curves_through([points[s] for s in lane]), strict=True))
        for (is_drawn, is_shared), legs in groupby(curves, lambda x: (x in drawn, sharing[x] > 1)):
            if not is_drawn:
                ink = "chart-shared" if is_shared else f"yacht-{colour}"
                yield ChartLine(ink, svg_curves([curves[leg] for leg in legs]))
        drawn.update(curves)


def radii_of(course: Course) -> dict[str, float]:
    return (
        dict.fromkeys(course.spots, _PLAIN)
        | dict.fromkeys(course.specials, LARGE)
        | dict.fromkeys(course.starts | course.berths, _HARBOUR)
    )


def spots_of(course: Course, points: Points) -> Iterator[ChartSpot]:
    lanes: dict[str, tuple[str, ...]] = dict.fromkeys(course.spots, ())
    for colour, lane in course.lanes.items():
        for spot in lane:
            lanes[spot] += (colour,)
    shrunk = sizes(points, radii_of(course))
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
