"""Choosing among what a roll offers: by expected turns, by pairwise values, or by looking ahead."""

import math
from typing import Final, NamedTuple

import numpy as np

from catamaran.becalmed.engine import rules
from catamaran.becalmed.engine.rules import FACES, HOME, Board, Floats, Ints, Scratch
from catamaran.becalmed.engine.single_yacht import turns_after
from catamaran.becalmed.engine.solver import Values
from catamaran.core.jit.compiled import inline, inner, kernel

FEWEST_TURNS, PAIRWISE, LOOK_AHEAD = range(3)
"""The policies. With two yachts on a solved course, PAIRWISE is perfect play."""

TURN_WORTH: Final = 1e-9
"""The worth of a turn saved, so that a yacht sure to win or lose still makes for home."""
SPREAD: Final = 1.7
"""On an unsolved course: the log-odds of a lead of one turn, times the root of the turns left."""
MOST_CANDIDATES: Final = 4
SHORTLIST_RATIO: Final = 0.85
"""A choice is searched if its first estimate is at least this fraction of the best."""
ROLLOUTS: Final = FACES * FACES


class Race(NamedTuple):
    """All that stays the same from the start of a race to its end."""

    board: Board
    turns: Floats
    values: Values
    """Empty for a course too large to solve."""
    players: int
    """Yachts belong to the seats in rotation."""
    needed_home: int


class Buffers(NamedTuple):
    """Working space for a search."""

    scratch: Scratch
    rollout: Ints
    candidates: Ints
    estimates: Floats


def buffers_for(board: Board, yachts: int) -> Buffers:
    scratch = rules.scratch_for(board)
    most = len(scratch.choices)
    return Buffers(scratch, np.zeros(yachts, np.int64), np.zeros(most, np.int64), np.zeros(most))


@kernel
def choose(race: Race, fleet: Ints, turn: int, count: int, policy: int, buffers: Buffers) -> int:
    return best_choice(race, fleet, turn, count, policy, buffers)


@inner
def best_choice(
    race: Race, fleet: Ints, turn: int, count: int, policy: int, buffers: Buffers
) -> int:
    """The best of the first ``count`` of ``scratch.choices``, whatever their order."""
    if policy != LOOK_AHEAD or count == 1:
        return _greedy_choice(race, fleet, turn, count, policy, buffers.scratch)
    candidates, estimates = buffers.candidates, buffers.estimates
    for index in range(count):
        candidates[index] = buffers.scratch.choices[index]
        estimates[index] = _standing_after(race, fleet, turn, candidates[index])
    kept = _shortlist(candidates, estimates, count)
    best, best_worth = candidates[0], -np.inf
    for index in range(kept if kept > 1 else 0):
        choice = candidates[index]
        worth = _look_ahead(race, fleet, turn, choice, buffers)
        if worth > best_worth:
            best, best_worth = choice, worth
    return int(best)


@inline
def _shortlist(candidates: Ints, estimates: Floats, count: int) -> int:
    """Move the choices to search to the front, best first, and count them."""
    for rank in range(min(count, MOST_CANDIDATES)):
        for index in range(rank + 1, count):
            if _beats(estimates[index], candidates[index], estimates[rank], candidates[rank]):
                candidates[rank], candidates[index] = candidates[index], candidates[rank]
                estimates[rank], estimates[index] = estimates[index], estimates[rank]
        if rank and estimates[rank] < SHORTLIST_RATIO * estimates[0]:
            return rank
    return min(count, MOST_CANDIDATES)


@inline
def _beats(worth: float, choice: int, best_worth: float, best: int) -> bool:
    return worth > best_worth or (worth == best_worth and choice < best)


@inner
def _greedy_choice(
    race: Race, fleet: Ints, turn: int, count: int, policy: int, scratch: Scratch
) -> int:
    best, best_worth = scratch.choices[0], -np.inf
    for index in range(count if count > 1 else 0):
        choice = scratch.choices[index]
        if policy == FEWEST_TURNS:
            worth = -turns_after(race.turns, choice)
        else:
            worth = _standing_after(race, fleet, turn, choice)
            scratch.work[0] += len(fleet) ** 2
        if _beats(worth, choice, best_worth, best):
            best, best_worth = choice, worth
    return int(best)


@inner
def _look_ahead(race: Race, fleet: Ints, mover: int, choice: int, buffers: Buffers) -> float:
    """The mean standing once every yacht has had its next turn, the mover's included.

    Every choice meets the same rollouts, in which any two turns begin with each pair of faces once.
    """
    rollout, seat, total = buffers.rollout, mover % race.players, 0.0
    for sample in range(ROLLOUTS):
        for yacht in range(len(fleet)):
            rollout[yacht] = fleet[yacht]
        turn, made, turns_ended, extra = mover, choice, 0, -1
        while True:
            rollout[turn] = rules.place_of(made)
            extra += 1
            if not rules.rolls_again(made):
                turn, turns_ended, extra = (turn + 1) % len(fleet), turns_ended + 1, 0
                if turns_ended > len(fleet) or (turn == 0 and finishers(race, rollout)):
                    break
            die = (sample + turns_ended * (sample // FACES)) % FACES
            if extra:
                die = rules.fast_die(sample, turns_ended, extra)
            count = rules.list_choices(race.board, rollout, turn, die, buffers.scratch)
            policy = PAIRWISE if turn % race.players == seat else FEWEST_TURNS
            made = _greedy_choice(race, rollout, turn, count, policy, buffers.scratch)
        total += standing(race, rollout, turn, seat)
    return total / ROLLOUTS - TURN_WORTH * turns_after(race.turns, choice)


@inline
def _standing_after(race: Race, fleet: Ints, turn: int, choice: int) -> float:
    place, fleet[turn] = fleet[turn], rules.place_of(choice)
    following = turn if rules.rolls_again(choice) else (turn + 1) % len(fleet)
    worth = standing(race, fleet, following, turn % race.players)
    fleet[turn] = place
    return worth - TURN_WORTH * turns_after(race.turns, choice)


@inner
def standing(race: Race, fleet: Ints, turn: int, seat: int) -> float:
    """A seat's share of the win as ``turn`` begins: exact for two yachts, else an estimate.

    A yacht is first about as often as the product of its shares against each other yacht. Where
    both of a player's yachts must finish, what counts is not to own the last.
    """
    by_last = race.needed_home > 1
    own, everyone = 0.0, 0.0
    for yacht in range(len(fleet)):
        product = 1.0
        for other in range(len(fleet)):
            if other != yacht:
                share = _pair_share(race, fleet, turn, min(yacht, other), max(yacht, other))
                product *= share if (yacht < other) != by_last else 1 - share
        everyone += product
        if (yacht % race.players == seat) != by_last:
            own += product
    return own / everyone if everyone > 0 else 1 / race.players


@inline
def _pair_share(race: Race, fleet: Ints, turn: int, first: int, second: int) -> float:
    """The share of the yacht that is earlier in the round, if these two raced alone."""
    has_moved = 1 if first < turn <= second else 0
    if len(race.values):
        return float(1 + race.values[fleet[first], fleet[second], has_moved].real) / 2
    mine, theirs = race.turns[fleet[first]], race.turns[fleet[second]]
    if mine == 0 or theirs == 0:
        return float(1 + np.sign(theirs - mine)) / 2
    return 1 / (1 + math.exp(SPREAD * (mine + has_moved - theirs) / math.sqrt(mine + theirs)))


@inline
def finishers(race: Race, fleet: Ints) -> int:
    """The seats with enough yachts home, a bit for each."""
    once, twice = 0, 0
    for yacht in range(len(fleet)):
        if fleet[yacht] == HOME:
            bit = 1 << yacht % race.players
            twice |= once & bit
            once |= bit
    return once if race.needed_home == 1 else twice
