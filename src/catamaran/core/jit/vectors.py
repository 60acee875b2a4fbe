"""A vector of ``WIDTH`` floats that lives in the processor's registers.

Numba's loops over short rows vectorise badly, and only with fast maths, which gives each
processor its own rounding. This type hands LLVM whole vectors, and fixes the order of sums.
"""

import operator
from collections.abc import Callable
from typing import Any, Protocol, Self, SupportsFloat, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from catamaran.core.jit.linking import instruction
from catamaran.core.jit.stack import Array

WIDTH = 32  # a power of two, or LLVM takes vectors apart between loops
_REGISTER = 8  # floats that are summed side by side

_FLOATS = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = _FLOATS([0.0] * WIDTH)
_INDEX = ir.IntType(32)


class Vector(Protocol):
    def __add__(self, other: Self) -> Self: ...

    def __mul__(self, other: Self | SupportsFloat) -> Self: ...


class _VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__(f"Vector{WIDTH}")


_VECTOR = _VectorType()
_OF_TWO, _OF_THREE = _VECTOR(_VECTOR, _VECTOR), _VECTOR(_VECTOR, _VECTOR, _VECTOR)
register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _FLOATS))


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    rows = context.make_array(signature.args[0])(context, builder, arguments[0])
    if context.enable_boundscheck:
        length = builder.extract_value(rows.shape, 0)
        cgutils.do_boundscheck(context, builder, arguments[1], length)
    start = builder.gep(rows.data, [builder.mul(arguments[1], cgutils.intp_t(WIDTH))])
    return builder.bitcast(start, _FLOATS.as_pointer())


def _load(typing: Any, rows: Any, row: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, signature, arguments), align=4)

    return _VECTOR(rows, types.intp), generate


def _store(typing: Any, rows: Any, row: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, signature, arguments), align=4)

    return types.void(rows, types.intp, _VECTOR), generate


def _lanes(builder: Any, vector: Any, lanes: Any) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INDEX, len(lanes))(list(lanes)))


def _in_every_lane(builder: Any, number: Any) -> Any:
    return _lanes(builder, builder.insert_element(_ZEROS, number, _INDEX(0)), [0] * WIDTH)


def _total(builder: Any, vector: Any) -> Any:
    sums = _lanes(builder, vector, range(_REGISTER))
    for start in range(_REGISTER, WIDTH, _REGISTER):
        sums = builder.fadd(sums, _lanes(builder, vector, range(start, start + _REGISTER)))
    while half := sums.type.count // 2:
        low, high = range(half), range(half, 2 * half)
        sums = builder.fadd(_lanes(builder, sums, low), _lanes(builder, sums, high))
    return builder.extract_element(sums, _INDEX(0))


def _larger(builder: Any, first: Any, second: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", first, second), first, second)


def _where_above(builder: Any, first: Any, second: Any, vector: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", first, second), vector, _ZEROS)


def _over_root(builder: Any, first: Any, second: Any) -> Any:
    root = ir.FunctionType(_FLOATS, [_FLOATS])
    sqrt = cgutils.get_or_insert_function(builder.module, root, f"llvm.sqrt.v{WIDTH}f32")
    return builder.fdiv(first, builder.call(sqrt, [second]))


load = cast(Callable[[Array, int], Vector], intrinsic(_load))
"""A row of a contiguous float32 array that is ``WIDTH`` wide."""

store = cast(Callable[[Array, int, Vector], None], intrinsic(_store))
filled: Callable[[SupportsFloat], Vector] = instruction(_VECTOR(types.float32), _in_every_lane)
total: Callable[[Vector], float] = instruction(types.float32(_VECTOR), _total)
larger: Callable[[Vector, Vector], Vector] = instruction(_OF_TWO, _larger)

where_above: Callable[[Vector, Vector, Vector], Vector] = instruction(_OF_THREE, _where_above)
"""The third vector in the lanes where the first is above the second, and zero elsewhere."""

over_root: Callable[[Vector, Vector], Vector] = instruction(_OF_TWO, _over_root)
"""The first vector divided by the square root of the second."""


@type_callable(operator.add)
@type_callable(operator.mul)
def _type_arithmetic(context: Any) -> Any:
    return lambda first, second: _VECTOR if first == _VECTOR else None


def _scale(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    factor = context.cast(builder, arguments[1], signature.args[1], types.float32)
    return builder.fmul(arguments[0], _in_every_lane(builder, factor))


lower_builtin(operator.add, _VECTOR, _VECTOR)(lambda _, builder, __, pair: builder.fadd(*pair))
lower_builtin(operator.mul, _VECTOR, _VECTOR)(lambda _, builder, __, pair: builder.fmul(*pair))
lower_builtin(operator.mul, _VECTOR, types.Number)(_scale)
