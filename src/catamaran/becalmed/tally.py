"""How a number of races ended."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from typing import Final

NORMAL_95: Final = 1.96

Endings = Mapping[tuple[int, ...], float]
"""The chance of each set of winners."""


@dataclass(frozen=True, slots=True)
class Tally:
    players: int
    winners: Mapping[tuple[int, ...], int]
    """How many races each set of seats won."""
    total_rounds: int

    @property
    def races(self) -> int:
        return sum(self.winners.values())

    @property
    def endings(self) -> Endings:
        return {seats: count / self.races for seats, count in self.winners.items()}


def shares(endings: Endings, players: int) -> tuple[float, ...]:
    """Each seat's wins, with a draw split equally."""
    return tuple(
        sum((chance / len(seats) for seats, chance in endings.items() if seat in seats), 0.0)
        for seat in range(players)
    )


def drawn(endings: Endings) -> float:
    return sum((chance for seats, chance in endings.items() if len(seats) > 1), 0.0)


def margin(fraction: float, races: int) -> float:
    """Half of a 95% interval (Agresti and Coull's, which stays honest near 0 and 1)."""
    padded = races + NORMAL_95**2
    centre = (fraction * races + NORMAL_95**2 / 2) / padded
    return NORMAL_95 * sqrt(centre * (1 - centre) / padded)
