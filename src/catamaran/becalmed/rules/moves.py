"""Becalmed's moves and their notation."""

from typing import Final

from catamaran.core.move import Move

FINISH: Final = "finish"
"""Where a yacht is once it has reached any berth."""

NOUGHT: Final = 0
SIX: Final = 6


class Roll(Move, verb="roll"):
    """Begin a turn, take the wind's throw, or give up the six that freed the yacht."""


class Die(Move, verb="die"):
    face: int


class Sail(Move, verb="sail"):
    spot: str


class Stay(Move, verb="stay"):
    """Decline the wind's throw."""


ROLL: Final = Roll()
STAY: Final = Stay()
DICE: Final = tuple(Die(face) for face in range(NOUGHT, SIX + 1))
