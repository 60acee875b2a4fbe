"""The ten cats, and what each of them wants to sleep on."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from catamaran.calico.rules.grid import CELL_AT, CELLS, Cell
from catamaran.calico.rules.pieces import Pattern


class Shape(NamedTuple):
    description: str
    hexes: tuple[tuple[int, int], ...]
    """One way to lay it, in axial coordinates."""


def _line(length: int) -> Shape:
    return Shape(f"a line of {length}", tuple((q, 0) for q in range(length)))


TRIANGLE = Shape("a triangle of 3", ((0, 0), (1, 0), (0, 1)))
TRAPEZOID = Shape("a trapezoid of 5", ((0, 0), (1, 0), (2, 0), (0, 1), (1, 1)))


@cache
def placings(shape: Shape) -> frozenset[frozenset[Cell]]:
    """Every set of cells that the shape covers, anywhere on the grid and in any rotation."""
    found = set()
    hexes = shape.hexes
    for _ in range(6):
        hexes = tuple((-r, q + r) for q, r in hexes)
        for q, r in (cell.axial for cell in CELLS):
            covered = [(q + dq, r + dr) for dq, dr in hexes]
            if all(at in CELL_AT for at in covered):
                found.add(frozenset(CELL_AT[at] for at in covered))
    return frozenset(found)


@dataclass(frozen=True, slots=True, repr=False)
class Cat:
    name: str
    dots: int
    """Its difficulty, from 1 to 3, as printed on its card."""
    points: int
    size: int
    shape: Shape | None = None

    def likes(self, area: set[Cell] | frozenset[Cell]) -> bool:
        if len(area) < self.size:
            return False
        return self.shape is None or any(map(area.issuperset, placings(self.shape)))

    @property
    def wants(self) -> str:
        return self.shape.description if self.shape else f"a group of {self.size} or more"

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return self.name


CATS = {
    cat.name: cat
    for cat in (
        Cat("millie", dots=1, points=3, size=3),
        Cat("callie", dots=1, points=3, size=3, shape=TRIANGLE),
        Cat("tibbit", dots=1, points=5, size=4),
        Cat("rumi", dots=1, points=5, size=3, shape=_line(3)),
        Cat("coconut", dots=2, points=7, size=5),
        Cat("tecolote", dots=2, points=7, size=4, shape=_line(4)),
        Cat("cira", dots=2, points=9, size=6),
        Cat("almond", dots=2, points=9, size=5, shape=TRAPEZOID),
        Cat("gwenivere", dots=3, points=11, size=7),
        Cat("leo", dots=3, points=11, size=5, shape=_line(5)),
    )
}
"""A cat added here can be named in the options. Which are drawn is frozen in chance.py."""
CATS_IN_PLAY = 3


class CatCard(NamedTuple):
    """A cat in play, with its two patterns in alphabetical order."""

    cat: Cat
    patterns: tuple[Pattern, ...]


def cat_for(pattern: Pattern, cards: Iterable[CatCard]) -> Cat:
    for cat, patterns in cards:
        if pattern in patterns:
            return cat
    raise LookupError(f"no cat in play has {pattern}")
