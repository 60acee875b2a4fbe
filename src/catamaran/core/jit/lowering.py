"""Reaching into a struct's arrays in a few instructions, where Numba writes a hundred."""

from typing import Any, cast

from numba import types
from numba.core import cgutils, lowering


class StructLowering(lowering.Lower):
    """An index into a struct's array must not be negative."""

    def lower_expr(self, resty: Any, expr: Any) -> Any:
        if expr.op == "getattr" and isinstance(resty, types.NestedArray):
            record = self.typeof(expr.value.name)
            if isinstance(record, types.Record):
                return self._array_field(record, self.loadvar(expr.value.name), expr.attr)
        if expr.op in ("getitem", "static_getitem"):
            index = expr.index if expr.op == "getitem" else expr.index_var
            if address := self._address(expr.value, index):
                return self.context.unpack_value(self.builder, resty, address)
        return super().lower_expr(resty, expr)

    def lower_setitem(self, target_var: Any, index_var: Any, value_var: Any, signature: Any) -> Any:
        address = self._address(target_var, index_var)
        if not address:
            return super().lower_setitem(target_var, index_var, value_var, signature)
        kind = self.typeof(target_var.name).dtype
        return self.context.pack_value(self.builder, kind, self._cast_var(value_var, kind), address)

    def _array_field(self, record: Any, struct: Any, name: str) -> Any:
        array = record.typeof(name)
        model, item = (
            self.context.data_model_manager[array],
            self.context.get_data_type(array.dtype),
        )
        data = cgutils.get_record_member(self.builder, struct, record.offset(name), item)
        items = (array.nitems, array.size // array.nitems)
        empty = model.get_value_type()([None, None, *items, None, array.shape, array.strides])
        return model.set(self.builder, empty, data, "data")

    def _address(self, array_var: Any, index_var: Any) -> Any:
        """Of one item of a struct's array. None for any other kind of indexing."""
        array = self.typeof(array_var.name)
        if not (index_var and isinstance(array, types.NestedArray)):
            return None
        index, value = self.typeof(index_var.name), self.loadvar(index_var.name)
        kinds = [*cast(Any, index)] if isinstance(index, types.BaseTuple) else [index]
        if len(kinds) != array.ndim or not all(isinstance(kind, types.Integer) for kind in kinds):
            return None
        builder, offset = self.builder, cgutils.intp_t(0)
        values = [value] if kinds == [index] else cgutils.unpack_tuple(builder, value)
        for size, each, kind in zip(array.shape, values, kinds, strict=True):
            number = self.context.cast(builder, each, kind, types.intp)
            if self.context.enable_boundscheck:
                cgutils.do_boundscheck(self.context, builder, number, cgutils.intp_t(size))
            offset = builder.add(builder.mul(offset, cgutils.intp_t(size)), number)
        model = self.context.data_model_manager[array]
        data = model.get(builder, self.loadvar(array_var.name), "data")
        return builder.gep(data, [offset], inbounds=True)
