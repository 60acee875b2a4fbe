"""What the vector environment and each game's kernels tell one another."""

from typing import Any, Protocol

import numpy as np

from catamaran.core.jit.compiled import inline, kernel
from catamaran.core.jit.rng import Rng, below, seed_rng
from catamaran.core.jit.stack import Array, Struct, field
from catamaran.envs.rewards import FORFEIT

WAIT, RESTART = -1, -2  # in place of an action
ANY_SEAT = -1
AGENT = -1  # in place of an opponent's number


class Episode(Struct):
    rng: Rng = field(Rng.dtype)
    seat: int = field(np.int64)  # the agent's
    score: int = field(np.int64)  # the agent's
    paid: int = field(np.int64)  # how much of that score
    winners: int = field(np.int8)  # a bit for each seat, once it is over
    over: bool = field(np.bool_)
    forfeited: bool = field(np.bool_)


class Games(Protocol):
    def play(self, episodes: Array, actions: Array) -> None:
        """Play each game's legal action, then chance and the opponents until the agent is next."""

    def load(self, game: int, state: Any, seed: int) -> None:
        """Make one game a state of the readable rules, in which the agent is next."""

    def observe(self, episodes: Array, observations: Array, masks: Array) -> None:
        """Both arrays must be zeroed."""


@kernel
def seed_all(episodes: Array, seeds: Array) -> None:
    """A negative seed leaves its game's generator as it is."""
    for game in range(len(episodes)):
        if seeds[game] >= 0:
            seed_rng(episodes[game].rng, seeds[game], 0)


@kernel
def referee(episodes: Array, masks: Array, actions: Array) -> bool:
    """Leave only legal actions to be played. Gives False, and stops no game, for a non-action."""
    for action in actions:
        if not 0 <= action < masks.shape[1]:
            return False
    for game in range(len(episodes)):
        episode = episodes[game]
        if episode.over:
            actions[game] = RESTART
        elif not masks[game, actions[game]]:
            actions[game], episode.over, episode.forfeited = WAIT, True, True
    return True


@kernel
def pay(episodes: Array, pays_points: bool, payoffs: Array, rewards: Array) -> None:
    """``payoffs`` are by winners and seat, and ``rewards`` must be zeroed."""
    for game in range(len(episodes)):
        episode = episodes[game]
        if episode.forfeited:
            rewards[game] = FORFEIT
        elif pays_points:
            rewards[game], episode.paid = episode.score - episode.paid, episode.score
        elif episode.over:
            rewards[game] = payoffs[episode.winners, episode.seat]


@inline
def begin(episode: Episode, seat: int, players: int) -> None:
    if seat == ANY_SEAT:
        seat = below(episode.rng, players) if players > 1 else 0
    episode.seat, episode.paid = seat, 0
    episode.over = episode.forfeited = False


@inline
def opponent_in(episode: Episode, seat: int) -> int:
    """Opponents fill the other seats in order."""
    return AGENT if seat == episode.seat else seat - (seat > episode.seat)
