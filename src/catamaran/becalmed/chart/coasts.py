"""Land: a coast wherever harbours lie on the edge of a course, and an islet for any other."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, pairwise
from random import Random

from catamaran.becalmed.chart.plane import EAST, NORTH, SOUTH, WEST, Box, along, pair

NEAR_THE_EDGE = 70
"""A harbour this close to the course's edge is on the mainland."""

HEADLAND = 36
"""From the edge of the course to the shore, beside a harbour."""

BAY = 46
"""How much further back the shore lies away from any harbour."""

LAND_SHOWN = 135
"""From the edge of the course to the edge of the chart, where there is a coast."""

BEYOND = 1600
"""Land runs this far past the chart, to fill a window of another shape."""

_STRIDE = 26
_MOST_STRIDES = 160
_HEADLAND_WIDTH = 48
_RAGGEDNESS = 9
_LANDMARKS = ("hills", "wood", "hills", "hills", "wood")
_LANDMARK_GAP = 60
_SETTLEMENT_ROOM = 42


@dataclass(frozen=True, slots=True)
class Coast:
    inland: complex
    """The point of the compass that leads from the sea to this land."""
    edge: float
    """How far the course itself reaches that way."""
    harbours: tuple[complex, ...]

    def abreast(self, point: complex) -> float:
        return along(point, self.inland * SOUTH)

    def point(self, abreast: float, depth: float) -> complex:
        return self.inland * complex(self.edge + depth, abreast)

    def depth(self, abreast: float) -> float:
        """Where the shore is: a headland reaches out to each harbour."""
        gap = min(abs(abreast - self.abreast(harbour)) for harbour in self.harbours)
        openness = 1 - math.exp(-((gap / _HEADLAND_WIDTH) ** 2))
        phase = self.inland.real + 2 * self.inland.imag
        winding = 0.3 * math.sin(abreast / 53 + phase) + 0.2 * math.sin(abreast / 131 + 2 * phase)
        return HEADLAND + BAY * openness * (0.8 + winding)

    def pier(self, harbour: complex) -> tuple[complex, complex]:
        return harbour, self.point(self.abreast(harbour), HEADLAND + _RAGGEDNESS)

    def outline(self, box: Box) -> str:
        """The land as an SVG path, rounded by curving between the middles of its strides."""
        first, last = self._span(box)
        stride = max(_STRIDE, (last - first) / _MOST_STRIDES)
        count = int((last - first) / stride)
        near = [first + stride * step for step in range(count + 1)]
        far = [BEYOND * (step / 16) ** 1.5 for step in range(1, 17)]
        stations = [first - gap for gap in reversed(far)] + near + [near[-1] + gap for gap in far]
        rng = Random(pair(self.inland))
        shore = [
            self.point(station, self.depth(station) + rng.uniform(-_RAGGEDNESS, _RAGGEDNESS))
            for station in stations
        ]
        curves = " ".join(f"{pair(a)} {pair((a + b) / 2)}" for a, b in pairwise(shore))
        back = self.inland * BEYOND
        return f"M{pair(shore[0])}Q{curves}L{pair(shore[-1] + back)} {pair(shore[0] + back)}z"

    def landmarks(self, box: Box) -> Iterator[tuple[str, complex]]:
        """Symbols and their places: a settlement behind each harbour, and country between."""
        ports = sorted({self.abreast(harbour) for harbour in self.harbours})
        for port, symbol in zip(ports, cycle(("lighthouse", "village"))):
            yield symbol, self.point(port, HEADLAND + 40)
        first, last = self._span(box)
        count = min(int((last - first) / _LANDMARK_GAP), _MOST_STRIDES // 4)
        for step, symbol in zip(range(count + 1), cycle(_LANDMARKS)):
            station = first + (last - first) * step / count
            if all(abs(station - port) > _SETTLEMENT_ROOM for port in ports):
                yield symbol, self.point(station, self.depth(station) + 32)

    def _span(self, box: Box) -> tuple[float, float]:
        sideways = self.inland * SOUTH
        return -box.reach(-sideways) - LAND_SHOWN, box.reach(sideways) + LAND_SHOWN


def coasts_for(box: Box, harbours: Sequence[tuple[complex, complex]]) -> list[Coast]:
    """Each harbour comes with the way that its lane leaves it, and takes the coast behind it."""
    served: dict[complex, list[complex]] = {}
    for harbour, seaward in harbours:
        edges = [
            inland
            for inland in (WEST, EAST, NORTH, SOUTH)
            if box.reach(inland) - along(harbour, inland) <= NEAR_THE_EDGE
        ]
        if edges:
            # A coast that is there already wins a near tie, so that a corner needs no second one.
            inland = min(edges, key=lambda edge: along(seaward, edge) - 0.6 * (edge in served))
            served.setdefault(inland, []).append(harbour)
    return [Coast(inland, box.reach(inland), tuple(ports)) for inland, ports in served.items()]
