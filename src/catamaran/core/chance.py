"""Chance's stream. Stored games depend on every detail here: see docs/commands.md."""

import hmac
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from catamaran.core.move import Move


class Lot(NamedTuple):
    """One event of chance: a label such as ``die red 3``, and its equally likely outcomes.

    No label repeats in a game, and none depends on what players chose.
    """

    label: str
    outcomes: Sequence[Move]


@dataclass(frozen=True, slots=True)
class Chance:
    key: bytes = field(repr=False)

    @classmethod
    def from_seed(cls, seed: int | str) -> Self:
        return cls(str(seed).encode())

    def draw(self, lot: Lot) -> Move:
        # 256 bits against at most 108 outcomes: the remainder's bias is below 2**-249.
        number = int.from_bytes(hmac.digest(self.key, lot.label.encode(), "sha256"))
        return lot.outcomes[number % len(lot.outcomes)]
