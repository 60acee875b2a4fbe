"""A move is its own notation."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self, dataclass_transform


@dataclass_transform(frozen_default=True, eq_default=False)
class Move(str):
    """The text of a move, such as ``place pink-dots b2``, with its parts as typed members.

    A subclass names its verb and lists its parts, as a frozen dataclass would::

        class Take(Move, verb="take"):
            slot: int

    Being text, moves hash at C speed, equal their notation and go into JSON as they are.
    """

    verb: ClassVar[str]

    def __init_subclass__(cls, verb: str) -> None:
        cls.verb = verb
        dataclass(frozen=True, eq=False, repr=False)(cls)

    def __new__(cls, *parts: object) -> Self:
        words = (word for part in parts for word in (part if type(part) is tuple else (part,)))
        return super().__new__(cls, " ".join((cls.verb, *map(str, words))))

    def __reduce__(self: Any) -> tuple[type["Move"], tuple[object, ...]]:
        return type(self), tuple(getattr(self, part.name) for part in fields(self))
