"""Finding room between the lanes, for the die and the ornaments."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from catamaran.becalmed.display.chart.geometry import Box, distance_to_segment

LARGEST_RADIUS = 110
"""Free space is measured up to this radius."""

_FINEST_GRID = 18
# The grid coarsens to keep within these, so that a vast or tangled course is charted quickly too.
_MOST_POINTS = 4_000
_MOST_DISTANCES = 100_000


@dataclass(frozen=True, slots=True)
class Circle:
    centre: complex
    radius: float


class FreeSpace:
    """For each point of a grid over the box, the distance to the nearest lane or ornament."""

    def __init__(
        self, box: Box, segments: Sequence[tuple[complex, complex]], margin: float
    ) -> None:
        self._box = box
        beside = [Box.around(segment).padded(LARGEST_RADIUS + margin) for segment in segments]
        self._grid = max(
            _FINEST_GRID,
            math.sqrt(box.area / _MOST_POINTS),
            abs(box.size) / _MOST_POINTS,
            math.sqrt(sum(near.area for near in beside) / _MOST_DISTANCES),
        )
        self._room = {point: self._room_inside(point) for point in self._points_in(box)}
        for (start, end), near in zip(segments, beside, strict=True):
            for point in self._points_in(near):
                if point in self._room:
                    room = distance_to_segment(point, start, end) - margin
                    self._room[point] = min(self._room[point], room)

    def take(self, least: float, near: complex, pull: float) -> Circle | None:
        """Reserve the largest free circle, less ``pull`` times its distance from ``near``."""
        fits = [point for point, room in self._room.items() if room >= least]
        if not fits:
            return None
        centre = max(fits, key=lambda point: self._room[point] - pull * abs(point - near))
        circle = Circle(centre, self._room[centre])
        self.fill(circle)
        return circle

    def fill(self, circle: Circle) -> None:
        for point, room in self._room.items():
            self._room[point] = min(room, abs(point - circle.centre) - circle.radius)

    def _room_inside(self, point: complex) -> float:
        before, after = point - self._box.north_west, self._box.south_east - point
        return min(LARGEST_RADIUS, before.real, before.imag, after.real, after.imag)

    def _points_in(self, box: Box) -> Iterator[complex]:
        origin, grid = self._box.centre, self._grid
        first = (box.north_west - origin) / grid
        last = (box.south_east - origin) / grid
        columns = range(round(first.real), round(last.real) + 1)
        rows = range(round(first.imag), round(last.imag) + 1)
        return (origin + complex(column, row) * grid for column, row in product(columns, rows))
