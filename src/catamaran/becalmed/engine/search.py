"""Choosing among what a roll offers: by expected turns, by pairwise values, or by looking ahead."""

import math
from typing import Final, NamedTuple

import numpy as np

from catamaran.becalmed.engine import rules
from catamaran.becalmed.engine.rules import FACES, HOME, Board, Floats, Ints, Scratch
from catamaran.becalmed.engine.single_yacht import quickest, turns_after
from catamaran.core.jit.compiled import inline, inner, kernel

FEWEST_TURNS, PAIRWISE, LOOK_AHEAD = range(3)
"""The policies. With two yachts on a solved course, PAIRWISE is perfect play."""

TURN_WORTH: Final = 1e-9
"""The worth of a turn saved, so that a yacht sure to win or lose still makes for home."""
SPREAD: Final = 1.7
"""On an unsolved course: the log-odds of a lead of one turn, times the root of the turns left."""
MOST_CANDIDATES: Final = 4
MARGIN: Final = 0.2
"""In log-odds: a choice that trails by more is not searched. It narrows with each batch."""
BATCHES: Final = 8
ROUNDS_AHEAD: Final = 2
MOST_WORK: Final = 2_000_000
"""Past this no batch begins, so that a tangled course does not keep the players waiting."""


class Race(NamedTuple):
    """All that stays the same from the start of a race to its end."""

    board: Board
    turns: Floats
    weights: Floats
    """By a pair's position, then for each of the two. Empty for a course too large to solve."""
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
    scratch, candidates, estimates = buffers.scratch, buffers.candidates, buffers.estimates
    if policy != LOOK_AHEAD or count == 1:
        return _greedy_choice(race, fleet, turn, count, policy, scratch)
    for index in range(count):
        candidates[index] = scratch.choices[index]
        estimates[index] = _first_estimate(race, fleet, turn, candidates[index])
    count = _shortlist(candidates, estimates, count, MARGIN)
    most_work = scratch.work[0] + MOST_WORK
    for batch in range(BATCHES):
        if count == 1 or scratch.work[0] > most_work:
            break
        for index in range(count):
            worth = look_ahead(race, fleet, turn, candidates[index], batch, ROUNDS_AHEAD, buffers)
            estimates[index] = (estimates[index] * batch + worth) / (batch + 1)
        count = _shortlist(candidates, estimates, count, MARGIN / (batch + 2))
    return int(candidates[0])


@inner
def _shortlist(candidates: Ints, estimates: Floats, count: int, margin: float) -> int:
    """Move the choices to search to the front, best first, and count them."""
    for rank in range(min(count, MOST_CANDIDATES)):
        for index in range(rank + 1, count):
            if _beats(estimates[index], candidates[index], estimates[rank], candidates[rank]):
                candidates[rank], candidates[index] = candidates[index], candidates[rank]
                estimates[rank], estimates[index] = estimates[index], estimates[rank]
        best = estimates[0]
        if rank and best - estimates[rank] > margin * best * (1 - best):
            return rank
    return min(count, MOST_CANDIDATES)


@inline
def _beats(worth: float, choice: int, best_worth: float, best: int) -> bool:
    return worth > best_worth or (worth == best_worth and choice < best)


@inner
def _greedy_choice(
    race: Race, fleet: Ints, turn: int, count: int, policy: int, scratch: Scratch
) -> int:
    if policy == FEWEST_TURNS or count == 1:
        return quickest(race.turns, scratch.choices, 0, count)
    best, best_worth = scratch.choices[0], -np.inf
    for index in range(count):
        choice = scratch.choices[index]
        worth = _first_estimate(race, fleet, turn, choice)
        scratch.work[0] += len(fleet) ** 2
        if _beats(worth, choice, best_worth, best):
            best, best_worth = choice, worth
    return int(best)


@inner
def look_ahead(
    race: Race, fleet: Ints, mover: int, choice: int, batch: int, rounds: int, buffers: Buffers
) -> float:
    """The mover's standing some rounds after a choice, less its luck: the mean of seven rollouts.

    Every choice meets the same dice, and in a batch each roll shows each face once.
    """
    rollout, seat, total = buffers.rollout, mover % race.players, 0.0
    for shift in range(FACES):
        for yacht in range(len(fleet)):
            rollout[yacht] = fleet[yacht]
        turn, made, turns_ended, extra = mover, choice, 0, -1
        while True:
            rollout[turn] = rules.place_of(made)
            extra += 1
            if not rules.rolls_again(made):
                turn, turns_ended, extra = (turn + 1) % len(fleet), turns_ended + 1, 0
                if turns_ended > rounds * len(fleet) or (turn == 0 and finishers(race, rollout)):
                    break
            die = (rules.fast_die(batch, turns_ended, extra) + shift) % FACES
            made, luck = choice_and_luck(race, rollout, turn, die, seat, buffers.scratch)
            total -= luck
        total += standing(race, rollout, turn, seat)
    return total / FACES - TURN_WORTH * turns_after(race.turns, choice)


@inline
def choice_and_luck(
    race: Race, fleet: Ints, turn: int, die: int, seat: int, scratch: Scratch
) -> tuple[int, float]:
    """What a rollout makes of a die, and what that face gains a seat over the average face.

    Luck averages zero, so taking it from a result removes noise and adds no bias.
    """
    policy = PAIRWISE if turn % race.players == seat else FEWEST_TURNS
    made, luck = 0, 0.0
    for face in range(FACES):
        count = rules.list_choices(race.board, fleet, turn, face, scratch)
        choice = _greedy_choice(race, fleet, turn, count, policy, scratch)
        worth = _standing_after(race, fleet, turn, choice, seat)
        luck -= worth / FACES
        if face == die:
            made, luck = choice, luck + worth
    return made, luck


@inline
def _first_estimate(race: Race, fleet: Ints, turn: int, choice: int) -> float:
    worth = _standing_after(race, fleet, turn, choice, turn % race.players)
    return worth - TURN_WORTH * turns_after(race.turns, choice)


@inline
def _standing_after(race: Race, fleet: Ints, turn: int, choice: int, seat: int) -> float:
    place, fleet[turn] = fleet[turn], rules.place_of(choice)
    following = turn if rules.rolls_again(choice) else (turn + 1) % len(fleet)
    worth = standing(race, fleet, following, seat)
    fleet[turn] = place
    return worth


@inner
def standing(race: Race, fleet: Ints, turn: int, seat: int) -> float:
    """A seat's share of the win as ``turn`` begins: exact for two yachts, else an estimate.

    A yacht is first about as often as the product of its weights against each other yacht. Where
    both of a player's yachts must finish, what counts is not to own the last.
    """
    by_last = race.needed_home > 1
    own, everyone = 0.0, 0.0
    for yacht in range(len(fleet)):
        product = 1.0
        for other in range(len(fleet)):
            if other != yacht:
                first, second = min(yacht, other), max(yacht, other)
                product *= _weight(race, fleet, turn, first, second, (yacht == second) != by_last)
        everyone += product
        if (yacht % race.players == seat) != by_last:
            own += product
    return own / everyone if everyone > 0 else 1 / race.players


@inline
def _weight(race: Race, fleet: Ints, turn: int, first: int, second: int, of_second: bool) -> float:
    """The weight of one of two yachts, of which ``first`` is earlier in the round."""
    has_moved = 1 if first < turn <= second else 0
    if len(race.weights):
        return float(race.weights[fleet[first], fleet[second], has_moved, int(of_second)])
    mine, theirs = race.turns[fleet[first]], race.turns[fleet[second]]
    if mine == 0 or theirs == 0:
        share = float(1 + np.sign(theirs - mine)) / 2
    else:
        share = 1 / (1 + math.exp(SPREAD * (mine + has_moved - theirs) / math.sqrt(mine + theirs)))
    return 1 - share if of_second else share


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
