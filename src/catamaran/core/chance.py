"""Chance's stream. Stored games depend on every detail here: see docs/commands.md."""

import hmac
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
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
        digest = _keyed(self.key).copy()
        digest.update(lot.label.encode())
        # 256 bits against at most 108 outcomes: the remainder's bias is below 2**-249.
        return lot.outcomes[int.from_bytes(digest.digest()) % len(lot.outcomes)]


@lru_cache(maxsize=64)
def _keyed(key: bytes) -> hmac.HMAC:
    """To copy this takes half the time of starting from the key."""
    return hmac.new(key, digestmod="sha256")
