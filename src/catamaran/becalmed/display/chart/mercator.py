"""Mercator's projection, which sea charts use: from longitude and latitude to chart units."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from catamaran.becalmed.display.chart.geometry import Box


@dataclass(frozen=True, slots=True)
class Sheet:
    """A part of the world. Longitudes run on past -180, so that a sheet can go right round."""

    west: float
    east: float
    south: float
    north: float
    scale: float
    """Chart units to a degree of longitude."""
    grid: int
    """Degrees from one meridian or parallel to the next."""

    def point(self, place: Sequence[float]) -> complex:
        longitude, latitude = place
        down = _stretched(self.north) - _stretched(latitude)
        return complex(longitude - self.west, down) * self.scale

    @property
    def box(self) -> Box:
        return Box(0j, self.point((self.east, self.south)))

    def meridians(self, every: float) -> dict[float, float]:
        """Each one's longitude, and its x."""
        return {at: self.point((at, 0)).real for at in _multiples(every, self.west, self.east)}

    def parallels(self, every: float) -> dict[float, float]:
        """Each one's latitude, and its y."""
        return {at: self.point((0, at)).imag for at in _multiples(every, self.south, self.north)}


def _stretched(latitude: float) -> float:
    return math.degrees(math.asinh(math.tan(math.radians(latitude))))


def _multiples(step: float, least: float, most: float) -> Iterator[float]:
    return (step * n for n in range(math.floor(least / step) + 1, math.ceil(most / step)))
