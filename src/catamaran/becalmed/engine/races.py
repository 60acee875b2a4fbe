"""Whole races, compiled, and the tally of how they ended."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple

import numpy as np

from catamaran.becalmed.engine import rules
from catamaran.becalmed.engine.rules import Ints
from catamaran.becalmed.engine.search import Buffers, Race, best_choice, buffers_for, finishers
from catamaran.becalmed.rules.state import LAST_ROUND
from catamaran.core.jit.compiled import inline, kernel

ROLL_WORK: Final = 20
"""What a roll costs besides its links, in the units of ``Scratch.work``."""


class Position(NamedTuple):
    """A moment at which a yacht is about to roll."""

    fleet: Ints
    turn: int
    round: int


@dataclass(frozen=True, slots=True)
class Tally:
    """How a number of races ended."""

    winners: Mapping[tuple[int, ...], int]
    """How many races each set of seats won."""
    total_rounds: int

    @property
    def races(self) -> int:
        return sum(self.winners.values())

    @property
    def endings(self) -> dict[tuple[int, ...], float]:
        return {seats: count / self.races for seats, count in self.winners.items()}


def run_races(
    race: Race, start: Position, policies: Sequence[int], races: int, seed: int, most_work: int
) -> Tally:
    yachts = len(start.fleet)
    endings = np.zeros(2**race.players, np.int64)
    buffers = buffers_for(race.board, yachts)
    numbers = first_race(seed), races, most_work
    rounds = _run(race, start, np.array(policies, np.int64), *numbers, buffers, endings)
    seats = range(race.players)
    winners = {
        tuple(seat for seat in seats if bits >> seat & 1): int(count)
        for bits, count in enumerate(endings)
        if count
    }
    return Tally(winners, rounds)


def first_race(seed: int) -> int:
    """Hashed, so that neighbouring seeds share no races."""
    return int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:7])


@kernel
def _run(
    race: Race,
    start: Position,
    policies: Ints,
    first: int,
    races: int,
    most_work: int,
    buffers: Buffers,
    endings: Ints,
) -> int:
    fleet, rolls, rounds = start.fleet.copy(), start.fleet.copy(), 0
    for number in range(first, first + races):
        for yacht in range(len(fleet)):
            fleet[yacht], rolls[yacht] = start.fleet[yacht], 0
        rounds += _race_on(race, start, policies, number, fleet, rolls, buffers)
        endings[finishers(race, fleet) or len(endings) - 1] += 1  # out of time, all draw
        if buffers.scratch.work[0] > most_work:
            break
    return rounds


@inline
def _race_on(
    race: Race,
    start: Position,
    policies: Ints,
    number: int,
    fleet: Ints,
    rolls: Ints,
    buffers: Buffers,
) -> int:
    """Sail ``fleet`` to the end of the race, and return the round in which it ended."""
    turn, round_ = start.turn, start.round
    while True:
        die = rules.fast_die(number, turn, rolls[turn])
        rolls[turn] += not rules.misses_turn(race.board, fleet[turn])
        buffers.scratch.work[0] += ROLL_WORK
        count = rules.list_choices(race.board, fleet, turn, die, buffers.scratch)
        choice = best_choice(race, fleet, turn, count, policies[turn % race.players], buffers)
        fleet[turn] = rules.place_of(choice)
        turn += not rules.rolls_again(choice)
        if turn == len(fleet):
            if round_ == LAST_ROUND or finishers(race, fleet):
                return round_
            turn, round_ = 0, round_ + 1
