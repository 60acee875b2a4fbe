"""What kernels need and Numba lacks: bit instructions, and records on the stack.

A record is declared as a class, which tells the reader and the type checker its fields. At run
time it is a NumPy record of that class's ``layout``, and kernels pass it by reference.
"""

from collections.abc import Callable
from math import prod
from typing import Any, TypeVar, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import DTypeLike

Array = np.ndarray[Any, Any]
Fields = TypeVar("Fields")

CACHE_LINE = 64


def field(kind: DTypeLike, *shape: int) -> Any:
    """Declares a record's field: one ``kind``, or an array of them."""
    return np.dtype((kind, shape)) if shape else np.dtype(kind)


def layout(record: type) -> np.dtype[np.void]:
    fields = [(name, kind) for name, kind in vars(record).items() if isinstance(kind, np.dtype)]
    return np.dtype(fields, align=True)


def blank(record_layout: np.dtype[np.void]) -> Any:
    """A zeroed record, for Python to fill in and hand to a kernel."""
    return np.zeros(1, record_layout).view(np.recarray)[0]


def aligned_zeros(*shape: int) -> Array:
    """A float32 array that starts on a cache line, so that no vector's load straddles two."""
    size = 4 * prod(shape)
    memory = np.zeros(size + CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % CACHE_LINE
    return memory[start : start + size].view(np.float32).reshape(shape)


def _on_stack(context: Any, builder: Any, record: Any) -> Any:
    # Numba's own helper would zero it byte by byte, which takes LLVM minutes to tidy away.
    with builder.goto_entry_block():
        memory = builder.alloca(context.get_data_type(record))
    memory.align = CACHE_LINE
    return memory


def _local(typing: Any, record_layout: Any) -> Any:
    record = record_layout.dtype
    return record(record_layout), lambda context, builder, *_: _on_stack(context, builder, record)


def _copy_of(typing: Any, record: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        copy = _on_stack(context, builder, record)
        cgutils.raw_memcpy(builder, copy, arguments[0], cgutils.intp_t(record.size), 1)
        return copy

    return record(record), generate


def _assign(typing: Any, target: Any, source: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        cgutils.raw_memcpy(builder, arguments[0], arguments[1], cgutils.intp_t(target.size), 1)

    return types.void(target, target), generate


def _count(typing: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, values: builder.ctpop(*values)


def _position(typing: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.IntType(1)(0))

    return types.int64(types.int64), generate


local = cast(Callable[[np.dtype[np.void]], Any], intrinsic(_local))
"""An unfilled record that lasts until the calling function returns, so must not be returned."""

copy_of = cast(Callable[[Fields], Fields], intrinsic(_copy_of))
"""A copy of a record, which lasts as long as a ``local``."""

assign = cast(Callable[[Fields, Fields], None], intrinsic(_assign))
"""Overwrite the first record with the second."""

count = cast(Callable[[int], int], intrinsic(_count))
"""How many bits are set."""

position = cast(Callable[[int], int], intrinsic(_position))
"""The position of the lowest bit that is set."""
