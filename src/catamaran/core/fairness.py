"""The proof that a table's dice were fixed before play: see docs/commands.md."""

import hashlib
import hmac
from dataclasses import dataclass
from typing import Self

from catamaran.core.chance import Chance
from catamaran.core.contract import Json
from catamaran.core.errors import InvalidRecord
from catamaran.core.text import is_text


def commitment_to(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Fairness:
    commitment: str
    seed: str
    entropy: tuple[str, ...]
    """What each seat added, in seat order; empty text for a seat that added nothing."""

    @property
    def chance(self) -> Chance:
        # Hashing each part first keeps ("ab", "c") apart from ("a", "bc").
        parts = b"".join(hashlib.sha256(part.encode()).digest() for part in self.entropy)
        return Chance(hmac.digest(self.seed.encode(), parts, "sha256"))

    def to_json(self) -> Json:
        return {"commitment": self.commitment, "seed": self.seed, "entropy": list(self.entropy)}

    @classmethod
    def from_json(cls, data: object) -> Self:
        match data:
            case {"commitment": commitment, "seed": seed, "entropy": [*entropy]} if all(
                map(is_text, (commitment, seed, *entropy))
            ):
                return cls(commitment, seed, tuple(entropy))
        raise InvalidRecord(
            '"fairness" must hold "commitment" and "seed" as text, and "entropy" as a list of text'
        )
