"""What kernels need and Numba lacks: structs on the stack, and a few integer instructions."""

from collections.abc import Callable
from math import prod
from typing import Any, TypeVar, cast

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, typeof_impl
from numpy.typing import DTypeLike

from catamaran.core.jit.linking import instruction

Array = np.ndarray[Any, Any]
Fields = TypeVar("Fields", bound="Struct")

CACHE_LINE = 64
_OF_BITS = types.int64(types.int64)


class _StructType(type):
    def __init__(cls, *definition: Any) -> None:
        fields = [(name, kind) for name, kind in vars(cls).items() if isinstance(kind, np.dtype)]
        cls.dtype: np.dtype[np.void] = np.dtype(fields, align=True)


class Struct(metaclass=_StructType):
    """A subclass lists its fields, for the reader and the type checker, and is never instantiated.

    At run time a struct is a NumPy record of the class's ``dtype``, passed by reference.
    """


# In a kernel, the class stands for its dtype.
typeof_impl.register(_StructType, lambda struct, context: typeof_impl(struct.dtype, context))


def field(kind: DTypeLike, *shape: int) -> Any:
    """Declares a struct's field: one ``kind``, or an array of them."""
    return np.dtype((kind, shape)) if shape else np.dtype(kind)


def blank(struct: type[Fields]) -> Fields:
    """A zeroed struct, for Python to fill in and hand to a kernel."""
    return cast(Fields, np.zeros(1, struct.dtype).view(np.recarray)[0])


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


def _local(typing: Any, dtype: Any) -> Any:
    record = dtype.dtype
    return record(dtype), lambda context, builder, *_: _on_stack(context, builder, record)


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


def _trailing_zeros(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, cgutils.false_bit)


def _clamped_index(typing: Any, block: Any, *numbers: Any) -> Any:
    if len(numbers) != len(block) - 1:
        return None

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        first, *sizes = cgutils.unpack_tuple(builder, arguments[0])
        offset = first.type(0)
        values = cgutils.unpack_tuple(builder, arguments[1])
        for size, value, kind in zip(sizes, values, signature.args[1], strict=True):
            number = context.cast(builder, value, kind, types.int64)
            last = builder.add(size, size.type(-1))
            number = builder.select(builder.icmp_unsigned("<", number, last), number, last)
            offset = builder.add(builder.mul(offset, size), number)
        return builder.add(first, offset)

    return types.int64(block, types.StarArgTuple.from_types(numbers)), generate


local = cast(Callable[[type[Fields]], Fields], intrinsic(_local))
"""An unfilled struct that lasts until the calling function returns, so must not be returned."""

copy_of = cast(Callable[[Fields], Fields], intrinsic(_copy_of))
"""A copy of a struct, which lasts as long as a ``local``."""

assign = cast(Callable[[Fields, Fields], None], intrinsic(_assign))
"""Overwrite the first struct with the second."""

count: Callable[[int], int] = instruction(_OF_BITS, lambda builder, bits: builder.ctpop(bits))
"""How many bits are set."""

bit_index: Callable[[int], int] = instruction(_OF_BITS, _trailing_zeros)
"""The position of the lowest bit that is set."""

clamped_index = cast(Callable[..., int], intrinsic(_clamped_index))
"""Given ``(start, *shape)`` and an index for each axis, ``start`` plus the flat index.

An index outside its axis counts as the last in it.
"""
