"""Points on a chart, as complex numbers: x eastwards, y southwards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

EAST, SOUTH, WEST, NORTH = 1 + 0j, 1j, -1 + 0j, -1j
COMPASS = (SOUTH, EAST, WEST, NORTH)

Curve = tuple[complex, complex, complex, complex]
"""A cubic Bézier curve: its start, two handles and its end."""


def along(point: complex, heading: complex) -> float:
    """How far the point lies in that direction."""
    return (point * heading.conjugate()).real


def unit(offset: complex) -> complex:
    return offset / abs(offset) if offset else EAST


def distance_to_segment(point: complex, start: complex, end: complex) -> float:
    heading = unit(end - start)
    nearest = min(max(along(point - start, heading), 0), abs(end - start))
    return abs(point - start - nearest * heading)


def svg_xy(point: complex) -> str:
    return f"{round(point.real)} {round(point.imag)}"


def line_through(points: Sequence[complex]) -> str:
    """An SVG path."""
    return "M" + " ".join(map(svg_xy, points))


def curves_through(points: Sequence[complex]) -> list[Curve]:
    """One for each leg, joined smoothly."""
    ways = [unit(b - a) for a, b in pairwise(points)]
    headings = [ways[0], *(unit(a + b) for a, b in pairwise(ways)), ways[-1]]
    return [
        (a, a + leaving * abs(b - a) / 3, b - arriving * abs(b - a) / 3, b)
        for (a, leaving), (b, arriving) in pairwise(zip(points, headings, strict=True))
    ]


def svg_curves(curves: Sequence[Curve]) -> str:
    rest = " ".join(svg_xy(point) for curve in curves for point in curve[1:])
    return f"M{svg_xy(curves[0][0])}C{rest}"


@dataclass(frozen=True, slots=True)
class Box:
    north_west: complex
    south_east: complex

    @classmethod
    def around(cls, points: Iterable[complex]) -> Self:
        xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
        return cls(complex(min(xs), min(ys)), complex(max(xs), max(ys)))

    @property
    def size(self) -> complex:
        return self.south_east - self.north_west

    @property
    def area(self) -> float:
        return self.size.real * self.size.imag

    @property
    def centre(self) -> complex:
        return (self.north_west + self.south_east) / 2

    def reach(self, heading: complex) -> float:
        """How far the box extends towards one of the four points of the compass."""
        return max(along(self.north_west, heading), along(self.south_east, heading))

    def grown(self, heading: complex, by: float) -> "Box":
        corners = (self.north_west, self.south_east)
        return Box.around([*corners, *(corner + heading * by for corner in corners)])

    def padded(self, by: float) -> "Box":
        return Box(self.north_west - complex(by, by), self.south_east + complex(by, by))

    def at_least(self, size: complex) -> "Box":
        corners = (self.centre - size / 2, self.centre + size / 2)
        return Box.around([self.north_west, self.south_east, *corners])

    def middle_of(self, side: complex) -> complex:
        return self.centre + side * (self.reach(side) - along(self.centre, side))
