"""Changing an immutable value, which is most of what playing a move costs."""

from typing import TypeVar

Value = TypeVar("Value")

_blank, _set = object.__new__, object.__setattr__


def made(kind: type[Value], fields: dict[str, object]) -> Value:
    """A frozen dataclass with no slots, without the ``__init__`` that sets each field in turn."""
    value = _blank(kind)
    _set(value, "__dict__", fields)
    return value


def changed(value: Value, /, **changes: object) -> Value:
    """``dataclasses.replace`` at five times the speed, for a class with no slots or caches."""
    copy = _blank(type(value))
    _set(copy, "__dict__", value.__dict__ | changes)
    return copy


def put(values: tuple[Value, ...], index: int, value: Value) -> tuple[Value, ...]:
    items = [*values]
    items[index] = value
    return tuple(items)
