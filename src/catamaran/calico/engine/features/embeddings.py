"""The network is one table of vectors. This hands out its rows, in families.

A family has a row for each combination of a few small numbers, such as (cat, patches needed).
"""

from collections.abc import Callable
from math import prod
from typing import Any, cast

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

Family = tuple[int, ...]  # its first row, then how many values each of its numbers takes


class Rows:
    """Numbers rows in the order that families are declared, after those of ``after``."""

    def __init__(self, after: "Rows | None" = None) -> None:
        self.used: int = after.used if after else 0

    def family(self, **sizes: int) -> Family:
        first = self.used
        self.used += prod(sizes.values())
        return (first, *sizes.values())


def _row(typing: Any, family: Any, *numbers: Any) -> Any:
    if len(numbers) != len(family) - 1:
        return None

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        first, *sizes = cgutils.unpack_tuple(builder, arguments[0])
        offset = first.type(0)
        values = cgutils.unpack_tuple(builder, arguments[1])
        for size, value, kind in zip(sizes, values, signature.args[1], strict=True):
            number, last = context.cast(builder, value, kind, types.int64), size.type(-1)
            last = builder.add(size, last)
            number = builder.select(builder.icmp_unsigned("<", number, last), number, last)
            offset = builder.add(builder.mul(offset, size), number)
        return builder.add(first, offset)

    return types.int64(family, types.StarArgTuple.from_types(numbers)), generate


row = cast(Callable[..., int], intrinsic(_row))
"""``row(family, *numbers)``. A number past its range counts as the last in it."""


def span(family: Family) -> slice:
    first, *sizes = family
    return slice(first, first + prod(sizes))
