"""The network's weights are one table of vectors. This numbers its rows, in blocks.

A feature is a block with a row for each combination of a few small numbers, such as a cat and the
patches that it needs. The dense layers are blocks of the same table.
"""

from math import prod
from typing import Self

from catamaran.core.jit.stack import clamped_index

Block = tuple[int, ...]  # its first row, then how many values each of its numbers takes

row = clamped_index
"""``row(block, *numbers)``. A number past its range counts as the last in it."""


class Layout:
    """The table's blocks in the order that they are declared, after those of ``after``."""

    def __init__(self, after: Self | None = None) -> None:
        self.blocks: list[dict[str, int]] = [*after.blocks] if after else []

    @property
    def rows(self) -> int:
        return sum(prod(sizes.values()) for sizes in self.blocks)

    def block(self, **sizes: int) -> Block:
        first = self.rows
        self.blocks.append(sizes)
        return (first, *sizes.values())


def span(block: Block) -> slice:
    first, *sizes = block
    return slice(first, first + prod(sizes))
