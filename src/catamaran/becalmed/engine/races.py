"""Whole races, compiled, and the tally of how they ended."""

import hashlib
from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from catamaran.becalmed.engine.board import (
    Ints,
    list_choices,
    misses_turn,
    place_of,
    rolls_again,
    scratch_for,
)
from catamaran.becalmed.engine.dice import fast_die
from catamaran.becalmed.engine.search import Desk, Race, desk_for, finishers, pick
from catamaran.becalmed.rules.state import LAST_ROUND
from catamaran.becalmed.tally import Tally
from catamaran.core.jit.compiled import inline, kernel

ROLL_WORK: Final = 20
"""What a roll costs besides its links, in the units of ``Scratch.work``."""
NO_LIMIT: Final = 2**62


class Position(NamedTuple):
    """A moment at which a yacht is about to roll."""

    fleet: Ints
    turn: int
    round: int


def run_races(
    race: Race,
    start: Position,
    skills: Sequence[int],
    races: int,
    seed: int,
    most_work: int = NO_LIMIT,
) -> Tally:
    """Race on from a position with a skill for each seat. Past ``most_work`` no race begins."""
    yachts = len(start.fleet)
    endings = np.zeros(2**race.players, np.int64)
    desk = desk_for(scratch_for(race.board), yachts)
    numbers = first_race(seed), races, most_work
    rounds = _run(race, start, np.array(skills, np.int64), *numbers, desk, endings)
    seats = range(race.players)
    winners = {
        tuple(seat for seat in seats if bits >> seat & 1): int(count)
        for bits, count in enumerate(endings)
        if count
    }
    return Tally(race.players, winners, rounds)


def first_race(seed: int) -> int:
    """Hashed, so that neighbouring seeds share no races."""
    return int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:7])


@kernel
def _run(
    race: Race,
    start: Position,
    skills: Ints,
    first: int,
    races: int,
    most_work: int,
    desk: Desk,
    endings: Ints,
) -> int:
    fleet, rolls, rounds = start.fleet.copy(), start.fleet.copy(), 0
    for number in range(first, first + races):
        for yacht in range(len(fleet)):
            fleet[yacht], rolls[yacht] = start.fleet[yacht], 0
        rounds += _race_on(race, start, skills, number, fleet, rolls, desk)
        endings[finishers(race, fleet) or len(endings) - 1] += 1  # out of time, all draw
        if desk.scratch.work[0] > most_work:
            break
    return rounds


@inline
def _race_on(
    race: Race, start: Position, skills: Ints, number: int, fleet: Ints, rolls: Ints, desk: Desk
) -> int:
    """Sail ``fleet`` to the end of the race, and return the round in which it ended."""
    turn, round_ = start.turn, start.round
    while True:
        die = fast_die(number, turn, rolls[turn])
        rolls[turn] += not misses_turn(race.board, fleet[turn])
        desk.scratch.work[0] += ROLL_WORK
        count = list_choices(race.board, fleet, turn, die, desk.scratch)
        choice = pick(race, fleet, turn, count, skills[turn % race.players], desk)
        fleet[turn] = place_of(choice)
        turn += not rolls_again(choice)
        if turn == len(fleet):
            if round_ == LAST_ROUND or finishers(race, fleet):
                return round_
            turn, round_ = 0, round_ + 1
