"""Where things are drawn, in the art's units: a patch is 100 wide. The page draws by these too."""

from math import sqrt
from typing import NamedTuple

from catamaran.calico.rules.cats import Cat
from catamaran.calico.rules.grid import SIZE, Cell

PATCH_WIDTH = 100
ROW_HEIGHT = PATCH_WIDTH * sqrt(3) / 2

# Irregular, so that it is not mistaken for a shape. A diagram uses as many as its cat's size.
_ANY_GROUP = ((0, 1), (1, 0), (2, 0), (2, 1), (3, 1), (4, 0), (1, 1))


class Point(NamedTuple):
    x: float
    y: float


def _at(q: int, r: int) -> Point:
    return Point((q + r / 2) * PATCH_WIDTH, round(r * ROW_HEIGHT, 1))


def centre(cell: Cell) -> Point:
    return _at(*cell.axial)


def mark_shift(cell: Cell) -> Point:
    """How far a patch's colour mark must move from its lower tip, where the binding hides that."""
    x = centre(cell).x
    inwards = 15 if x == 0 else -15 if x == (SIZE - 0.5) * PATCH_WIDTH else 0
    if cell.row == SIZE - 1:
        return Point(inwards, -74 if inwards else -82)
    return Point(inwards, -8 if inwards else 0)


def diagram_of(cat: Cat) -> list[Point]:
    """The patches of a cat's diagram, centred on the origin."""
    points = [_at(q, r) for q, r in (cat.shape.hexes if cat.shape else _ANY_GROUP[: cat.size])]
    across, down = ((min(axis) + max(axis)) / 2 for axis in zip(*points, strict=True))
    return [Point(x - across, round(y - down, 1)) for x, y in points]
