"""The rewards that the environments give."""

from collections.abc import Collection
from typing import Final

from catamaran.core.contract import Position
from catamaran.core.options import one_of

POINTS: Final = "points"
WIN: Final = "win"
FORFEIT: Final = -1.0


def reward_rule(given: object, players: int) -> str:
    if given is None:
        return POINTS if players == 1 else WIN
    return one_of("reward", given, "a kind of reward", (POINTS, WIN))


def returns_so_far(position: Position, rule: str) -> list[float]:
    """The sum of each seat's rewards."""
    if rule == POINTS:
        return [float(score) for score in position.scores]
    if position.actor is not None:
        return [0.0] * position.options.players
    return returns_for_winners(position.winners, position.options.players)


def returns_for_winners(winners: Collection[int], players: int) -> list[float]:
    """Under ``win``, by seat. Those of several players add up to 0."""
    if players == 1:
        return [1.0 if winners else -1.0]
    if not winners:  # everyone failed a scenario
        return [0.0] * players
    shares = [(seat in winners) / len(winners) for seat in range(players)]
    return [(share * players - 1) / (players - 1) for share in shares]
