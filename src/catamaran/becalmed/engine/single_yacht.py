"""One yacht with the sea to itself: its choices, and the turns that it can expect to need."""

from typing import Final, NamedTuple

import numpy as np

from catamaran.becalmed.engine.board import (
    FACES,
    HOME,
    Board,
    Floats,
    Ints,
    Scratch,
    ending_on,
    list_choices,
    place_of,
    rolls_again,
    scratch_for,
)
from catamaran.core.jit.compiled import inline, kernel

SETTLED: Final = 1e-10
MOST_WORK: Final = 200_000_000
"""Choices weighed. Past this, on a tangle, the expected turns are left as they stand."""
TOO_MANY_TURNS: Final = 1e6
"""The first guess, so that a place not yet weighed never looks worth sailing to."""


class OpenSea(NamedTuple):
    """Every roll's choices from every place, with no other yacht in the way."""

    first: Ints
    """Where they begin in ``choices``, at ``place * FACES + die``."""
    choices: Ints


def open_sea(board: Board) -> OpenSea:
    first = np.zeros(len(board.kind) * FACES + 1, np.int64)
    fleet, scratch = np.zeros(1, np.int64), scratch_for(board)
    _survey(board, fleet, scratch, OpenSea(first, np.zeros(0, np.int64)))  # only counts
    sea = OpenSea(first, np.zeros(first[-1], np.int64))
    _survey(board, fleet, scratch, sea)
    return sea


def expected_turns(sea: OpenSea, nearest_first: Ints) -> Floats:
    """By place, before its turn, when it always takes the choice that leaves fewest."""
    turns = np.full(len(nearest_first), TOO_MANY_TURNS)
    turns[HOME] = 0
    for _ in range(1 + MOST_WORK // len(sea.choices)):
        if _improve(sea, nearest_first, turns) < SETTLED:
            break
    return turns


@inline
def turns_after(turns: Floats, choice: int) -> float:
    """How many more turns a choice leaves: to roll again is to have the next turn free."""
    return float(turns[place_of(choice)] - rolls_again(choice))


@kernel
def _survey(board: Board, fleet: Ints, scratch: Scratch, sea: OpenSea) -> None:
    for slot in range(len(sea.first) - 1):
        fleet[0] = slot // FACES
        count = list_choices(board, fleet, 0, slot % FACES, scratch)
        sea.first[slot + 1] = sea.first[slot] + count
        for index in range(count if len(sea.choices) else 0):
            sea.choices[sea.first[slot] + index] = scratch.choices[index]


@kernel
def _improve(sea: OpenSea, nearest_first: Ints, turns: Floats) -> float:
    change = 0.0
    for place in nearest_first:
        total, moving = 0.0, 0
        for slot in range(place * FACES, (place + 1) * FACES):
            if sea.choices[sea.first[slot]] != ending_on(place):
                fewest = np.inf
                for index in range(sea.first[slot], sea.first[slot + 1]):
                    fewest = min(fewest, turns_after(turns, sea.choices[index]))
                total += fewest
                moving += 1
        if place != HOME:
            expected = (FACES + total) / moving
            change = max(change, abs(expected - turns[place]))
            turns[place] = expected
    return change
