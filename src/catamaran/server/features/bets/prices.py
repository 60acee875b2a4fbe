"""What a bet pays, at fair odds."""

import math
from collections.abc import Sequence
from typing import Final, Literal

from catamaran.becalmed.coach.odds import Odds
from catamaran.core.errors import BadInput
from catamaran.core.text import counted

DRAW: Final = "draw"
LONGEST_SHOT: Final = 1 / 1000

Backed = int | Literal["draw"]
"""A seat, to win alone, or any draw."""


def chance_of(backed: Backed, odds: Odds) -> float:
    return odds.draw if isinstance(backed, str) else odds.win[backed]


def comes_off(backed: Backed, winners: Sequence[int]) -> bool:
    return len(winners) > 1 if backed == DRAW else tuple(winners) == (backed,)


def prize(stake: int, chance: float) -> int:
    """What a winning bet returns, its stake included.

    It is rounded down, since rounding to the nearest coin would favour small stakes.
    """
    if chance < LONGEST_SHOT:
        raise BadInput("that is too unlikely to bet on")
    coins = math.floor(stake / chance)
    if coins <= stake:
        raise BadInput(f"that is so likely that {counted(stake, 'coin')} would win nothing")
    return coins
