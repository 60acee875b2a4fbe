"""Becalmed's moves and their notation."""

from typing import Final

from catamaran.becalmed.courses.routes import Sail as Sail
from catamaran.core.move import Move

NOUGHT: Final = 0
SIX: Final = 6


class Roll(Move, verb="roll"):
    """Begin a turn, take the wind's roll, or give up the six that freed the yacht."""


class Die(Move, verb="die"):
    face: int


class Stay(Move, verb="stay"):
    """Decline the wind's roll."""


ROLL: Final = Roll()
STAY: Final = Stay()
DICE: Final = tuple(Die(face) for face in (0, 1, 2, 3, 4, 5, 6))
"""Frozen, in this order: seeds and stored proofs depend on it. See docs/commands.md."""
