"""Land: a coast wherever harbours lie on the edge of a course, and an islet for any other."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import cycle, pairwise
from random import Random

from catamaran.becalmed.display.chart.geometry import COMPASS, SOUTH, Box, along, svg_xy
from catamaran.becalmed.display.chart.shapes import BEYOND

NEAR_THE_EDGE = 70
"""A harbour this close to the course's edge is on the mainland."""

HEADLAND = 36
"""From the edge of the course to the shore, beside a harbour."""

BAY = 46
"""How much further back the shore lies away from any harbour."""

LAND_SHOWN = 135
"""From the edge of the course to the edge of the chart, where there is a coast."""

_SEGMENT = 26
_MOST_SEGMENTS = 160
_HEADLAND_WIDTH = 48
_RAGGEDNESS = 9
_LANDMARKS = ("hills", "wood", "hills", "hills", "wood")
_LANDMARK_GAP = 60
_INLAND_DEPTHS = (50, 190, 100, 260, 40, 150)
_SETTLEMENT_ROOM = 42


@dataclass(frozen=True, slots=True)
class Coast:
    inland: complex
    """The point of the compass that leads from the sea to this land."""
    edge: float
    """How far the course itself reaches that way."""
    harbours: tuple[complex, ...]

    def offset(self, point: complex) -> float:
        """How far along the coast a point lies."""
        return along(point, self.inland * SOUTH)

    def point(self, offset: float, depth: float) -> complex:
        return self.inland * complex(self.edge + depth, offset)

    def depth(self, offset: float) -> float:
        """Where the shore is: a headland reaches out to each harbour."""
        gap = min(abs(offset - self.offset(harbour)) for harbour in self.harbours)
        openness = 1 - math.exp(-((gap / _HEADLAND_WIDTH) ** 2))
        phase = self.inland.real + 2 * self.inland.imag
        winding = 0.3 * math.sin(offset / 53 + phase) + 0.2 * math.sin(offset / 131 + 2 * phase)
        return HEADLAND + BAY * openness * (0.8 + winding)

    def pier(self, harbour: complex) -> tuple[complex, complex]:
        return harbour, self.point(self.offset(harbour), HEADLAND + _RAGGEDNESS)

    def outline(self, box: Box) -> str:
        """The land as an SVG path, curving between the middles of its segments."""
        first, last = self._span(box)
        segment = max(_SEGMENT, (last - first) / _MOST_SEGMENTS)
        count = int((last - first) / segment)
        near = [first + segment * step for step in range(count + 1)]
        far = [BEYOND * (step / 16) ** 1.5 for step in range(1, 17)]
        offsets = [first - gap for gap in reversed(far)] + near + [near[-1] + gap for gap in far]
        rng = Random(svg_xy(self.inland))
        shore = [
            self.point(offset, self.depth(offset) + rng.uniform(-_RAGGEDNESS, _RAGGEDNESS))
            for offset in offsets
        ]
        curves = " ".join(f"{svg_xy(a)} {svg_xy((a + b) / 2)}" for a, b in pairwise(shore))
        back = self.inland * BEYOND
        return f"M{svg_xy(shore[0])}Q{curves}L{svg_xy(shore[-1] + back)} {svg_xy(shore[0] + back)}z"

    def landmarks(self, box: Box) -> Iterator[tuple[str, complex]]:
        """Symbols and their places: a settlement behind each harbour, and country between."""
        ports = sorted({self.offset(harbour) for harbour in self.harbours})
        for port, symbol in zip(ports, cycle(("lighthouse", "village"))):
            yield symbol, self.point(port, HEADLAND + 40)
        first, last = self._span(box)
        count = min(int((last - first) / _LANDMARK_GAP), _MOST_SEGMENTS // 4)
        for step, symbol in zip(range(count + 1), cycle(_LANDMARKS)):
            offset = first + (last - first) * step / count
            if all(abs(offset - port) > _SETTLEMENT_ROOM for port in ports):
                yield symbol, self.point(offset, self.depth(offset) + 32)
            # A window of another shape shows more of the land, which should not be bare.
            inland = _INLAND_DEPTHS[step % len(_INLAND_DEPTHS)]
            yield symbol, self.point(offset, LAND_SHOWN + inland)

    def _span(self, box: Box) -> tuple[float, float]:
        sideways = self.inland * SOUTH
        return -box.reach(-sideways) - LAND_SHOWN, box.reach(sideways) + LAND_SHOWN


def coasts_for(box: Box, harbours: Mapping[complex, complex]) -> Iterator[Coast]:
    """``harbours`` gives each one's direction to sea. The edge behind most of them comes first."""
    remaining = dict(harbours)

    def on_edge(inland: complex) -> tuple[complex, ...]:
        return tuple(
            port for port in remaining if box.reach(inland) - along(port, inland) <= NEAR_THE_EDGE
        )

    def votes(inland: complex) -> float:
        return sum(along(remaining[port], -inland) for port in on_edge(inland))

    while edges := [inland for inland in COMPASS if on_edge(inland)]:
        inland = max(edges, key=votes)
        coast = Coast(inland, box.reach(inland), on_edge(inland))
        remaining = {port: way for port, way in remaining.items() if port not in coast.harbours}
        yield coast
