"""One yacht alone on the course: its choices, and the turns that it can expect to need."""

from typing import Final, NamedTuple

import numpy as np

from catamaran.becalmed.engine import rules
from catamaran.becalmed.engine.rules import FACES, HOME, Board, Floats, Ints, Scratch
from catamaran.core.jit.compiled import inline, kernel

TOLERANCE: Final = 1e-10
MOST_WORK: Final = 200_000_000
"""Choices evaluated. Past this, on a tangled course, the expected turns are left as they stand."""
TOO_MANY_TURNS: Final = 1e6
"""The first guess, so that a place not yet evaluated never looks worth sailing to."""


class SoloChoices(NamedTuple):
    """Every roll's choices from every place, with no other yacht in the way."""

    first: Ints
    """Where they begin in ``choices``, at ``place * FACES + die``."""
    choices: Ints


def solo_choices(board: Board) -> SoloChoices:
    first = np.zeros(len(board.kind) * FACES + 1, np.int64)
    fleet, scratch = np.zeros(1, np.int64), rules.scratch_for(board)
    _list_all(board, fleet, scratch, SoloChoices(first, np.zeros(0, np.int64)))  # only counts
    solo = SoloChoices(first, np.zeros(first[-1], np.int64))
    _list_all(board, fleet, scratch, solo)
    return solo


def expected_turns(solo: SoloChoices, nearest_first: Ints) -> Floats:
    """By place, before its turn, when it always takes the choice that leaves fewest."""
    turns = np.full(len(nearest_first), TOO_MANY_TURNS)
    turns[HOME] = 0
    for _ in range(1 + MOST_WORK // len(solo.choices)):
        if _sweep(solo, nearest_first, turns) < TOLERANCE:
            break
    return turns


@inline
def turns_after(turns: Floats, choice: int) -> float:
    """How many more turns a choice leaves: to roll again is to have the next turn free."""
    return float(turns[rules.place_of(choice)] - rules.rolls_again(choice))


@inline
def quickest(turns: Floats, choices: Ints, begin: int, end: int) -> int:
    """The choice that leaves fewest turns, and of equals the lowest."""
    best = choices[begin]
    for index in range(begin + 1, end):
        choice = choices[index]
        if (turns_after(turns, choice), choice) < (turns_after(turns, best), best):
            best = choice
    return int(best)


@kernel
def _list_all(board: Board, fleet: Ints, scratch: Scratch, solo: SoloChoices) -> None:
    for slot in range(len(solo.first) - 1):
        fleet[0] = slot // FACES
        count = rules.list_choices(board, fleet, 0, slot % FACES, scratch)
        solo.first[slot + 1] = solo.first[slot] + count
        for index in range(count if len(solo.choices) else 0):
            solo.choices[solo.first[slot] + index] = scratch.choices[index]


@kernel
def _sweep(solo: SoloChoices, nearest_first: Ints, turns: Floats) -> float:
    change = 0.0
    for place in nearest_first:
        total, moving = 0.0, 0
        for slot in range(place * FACES, (place + 1) * FACES):
            if solo.choices[solo.first[slot]] != rules.ending_on(place):
                choice = quickest(turns, solo.choices, solo.first[slot], solo.first[slot + 1])
                total += turns_after(turns, choice)
                moving += 1
        if place != HOME:
            expected = (FACES + total) / moving
            change = max(change, abs(expected - turns[place]))
            turns[place] = expected
    return change
