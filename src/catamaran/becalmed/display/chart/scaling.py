"""From a course's own positions, at any scale, to chart units and the size of each spot."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import product
from statistics import median

from catamaran.becalmed.display.chart.geometry import Box

STEP = 41
"""The usual distance from one spot to the next, which the art is drawn to suit."""

_LONGEST_SIDE = 200_000
_SMALLEST = 0.5
_MOST_NEIGHBOURS = 12


def to_chart_units(
    points: Mapping[str, complex], legs: Iterable[tuple[str, str]]
) -> dict[str, complex]:
    box = Box.around(points.values())
    lengths = [length for a, b in legs if (length := abs(points[a] - points[b]))]
    step = max(median(lengths or [1]), abs(box.size) * STEP / _LONGEST_SIDE)
    return {spot: (at - box.north_west) / step * STEP for spot, at in points.items()}


def sizes(points: Mapping[str, complex], radii: Mapping[str, float]) -> dict[str, float]:
    """How much to shrink each spot, so that it stays clear of its neighbours."""
    side = 2 * max(radii.values())
    squares: defaultdict[tuple[int, int], list[str]] = defaultdict(list)
    for spot, at in points.items():
        squares[int(at.real // side), int(at.imag // side)].append(spot)

    def size(spot: str, column: int, row: int) -> float:
        fits = [
            abs(points[spot] - points[other]) / (radii[spot] + radii[other])
            for square in product(range(column - 1, column + 2), range(row - 1, row + 2))
            for other in squares.get(square, [])[:_MOST_NEIGHBOURS]
            if other != spot
        ]
        return round(max(_SMALLEST, min([1, *fits])), 2)

    return {spot: size(spot, *square) for square, spots in squares.items() for spot in spots}
