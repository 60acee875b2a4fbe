"""The areas of a finished quilt that earn tokens, and how they look when partly sewn.

While an area is being sewn it lies in separate *parts*. A patch earns a token exactly when it
raises the number of parts that qualify for one, so that number, for each subset of the area, says
all that an order of sewing can do to it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import and_, or_

import numpy as np
from numpy.typing import NDArray

from catamaran.calico.rules.cats import Cat, CatCard, cat_for, placings
from catamaran.calico.rules.grid import NEIGHBOURS, SPACES, Cell
from catamaran.calico.rules.pieces import Colour, Pattern
from catamaran.calico.rules.quilt import BUTTON_AREA, BUTTON_POINTS, Quilt


@dataclass(frozen=True)
class Area:
    kind: Colour | Pattern
    cat: Cat | None
    """None for an area of colour, which earns buttons."""
    cells: frozenset[Cell]
    """The printed ones too."""
    board: str

    @property
    def points(self) -> int:
        """For each token."""
        return self.cat.points if self.cat else BUTTON_POINTS

    @property
    def size_needed(self) -> int:
        return self.cat.size if self.cat else BUTTON_AREA

    @cached_property
    def sewn(self) -> tuple[Cell, ...]:
        return tuple(cell for cell in SPACES if cell in self.cells)

    @cached_property
    def most_tokens(self) -> int:
        """What the best order for this area alone earns. The worst always earns one."""
        if len(self.cells) <= 2 * self.size_needed:  # no room for two parts and a patch between
            return 1
        return int(self.qualifying_parts.max())

    @cached_property
    def qualifying_parts(self) -> NDArray[np.uint8]:
        """How many parts qualify for a token, for each subset of ``sewn`` as a bit mask."""
        blank = Quilt.blank(self.board)
        # A patch brings with it the printed patches that it touches.
        brings = [blank.area(cell, self.kind) for cell in self.sewn]
        subsets = np.arange(1 << len(self.sewn), dtype=np.int32)
        first_part = _first_parts(subsets, _links(self.sewn, brings))
        qualifies = self._qualifies(subsets, brings)
        count, rest = np.zeros(len(subsets), np.uint8), subsets
        while rest.any():
            part = first_part[rest]
            count += qualifies[part]
            rest = rest ^ part
        return count

    def _qualifies(
        self, subsets: NDArray[np.int32], brings: Sequence[set[Cell]]
    ) -> NDArray[np.bool_]:
        """Whether each subset would qualify for a token, were it one part."""
        has: dict[Cell, NDArray[np.bool_]] = {
            cell: (subsets & _mask([cell in cells for cells in brings])) != 0 for cell in self.cells
        }
        if self.cat and self.cat.shape:
            fitting = (cells for cells in placings(self.cat.shape) if cells <= self.cells)
            return reduce(or_, (reduce(and_, (has[cell] for cell in cells)) for cells in fitting))
        size = np.zeros(len(subsets), np.uint8)
        for present in has.values():
            size += present
        return size >= self.size_needed


def earning_areas(quilt: Quilt, cards: Sequence[CatCard]) -> Iterator[Area]:
    """Every area that earns a token, in any order of sewing."""
    for kind in (*Colour, *Pattern):
        cat = cat_for(kind, cards) if isinstance(kind, Pattern) else None
        seen: set[Cell] = set()
        for cell, patch in quilt.sewn.items():
            if kind in patch and cell not in seen:
                cells = quilt.area(cell, kind)
                seen |= cells
                if cat.likes(cells) if cat else len(cells) >= BUTTON_AREA:
                    yield Area(kind, cat, frozenset(cells), quilt.board)


def _mask(bits: Sequence[bool]) -> int:
    return sum(bit << place for place, bit in enumerate(bits))


def _links(sewn: Sequence[Cell], brings: Sequence[set[Cell]]) -> list[int]:
    """For each patch, those that it joins at once: itself, its neighbours, and through the edge."""
    return [
        _mask(
            [
                b in NEIGHBOURS[a] or bool(ours & theirs)
                for b, theirs in zip(sewn, brings, strict=True)
            ]
        )
        for a, ours in zip(sewn, brings, strict=True)
    ]


def _first_parts(subsets: NDArray[np.int32], links: Sequence[int]) -> NDArray[np.int32]:
    """For each subset, the part that holds its first patch."""
    reach = np.zeros(1, np.int32)
    for link in links:
        reach = np.concatenate([reach, reach | link])
    part = subsets & -subsets
    while not np.array_equal(grown := reach[part] & subsets, part):
        part = grown
    return part
