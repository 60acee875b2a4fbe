"""Open water, for the die and the chart-maker's ornaments."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from catamaran.becalmed.chart.plane import Box, distance_to_leg

WIDEST = 110
"""No clearing is measured beyond this radius."""

_FINEST_GRID = 18
_MOST_SOUNDINGS = 4000


@dataclass(frozen=True, slots=True)
class Clearing:
    centre: complex
    radius: float


class OpenWater:
    """Soundings on a grid over the box: how far each is from the nearest lane or ornament."""

    def __init__(self, box: Box, legs: Sequence[tuple[complex, complex]], berth: float) -> None:
        self._box = box
        area, longest = box.size.real * box.size.imag, max(box.size.real, box.size.imag)
        self._grid = max(_FINEST_GRID, (area / _MOST_SOUNDINGS) ** 0.5, longest / _MOST_SOUNDINGS)
        self._room = {point: self._room_inside(point) for point in self._soundings(box, 0)}
        for start, end in legs:
            for point in self._soundings(Box.around([start, end]), WIDEST + berth):
                if point in self._room:
                    room = distance_to_leg(point, start, end) - berth
                    self._room[point] = min(self._room[point], room)

    def take(self, least: float, near: complex, pull: float) -> Clearing | None:
        """The roomiest clearing, each unit of distance from ``near`` costing ``pull``."""
        fits = [point for point, room in self._room.items() if room >= least]
        if not fits:
            return None
        centre = max(fits, key=lambda point: self._room[point] - pull * abs(point - near))
        clearing = Clearing(centre, self._room[centre])
        self.fill(clearing)
        return clearing

    def fill(self, clearing: Clearing) -> None:
        for point, room in self._room.items():
            self._room[point] = min(room, abs(point - clearing.centre) - clearing.radius)

    def _room_inside(self, point: complex) -> float:
        before, after = point - self._box.north_west, self._box.south_east - point
        return min(WIDEST, before.real, before.imag, after.real, after.imag)

    def _soundings(self, box: Box, margin: float) -> Iterator[complex]:
        origin, grid = self._box.centre, self._grid
        first = (box.north_west - origin - complex(margin, margin)) / grid
        last = (box.south_east - origin + complex(margin, margin)) / grid
        columns = range(round(first.real), round(last.real) + 1)
        rows = range(round(first.imag), round(last.imag) + 1)
        return (origin + complex(column, row) * grid for column, row in product(columns, rows))
