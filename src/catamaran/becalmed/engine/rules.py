"""A course and its house rules as arrays, and the rules of one roll restated over them.

A *place* is a spot and a condition in one number: HOME, then a free yacht on each spot, then a
held or becalmed one on each spot where it can be. A *fleet* is an array of places, in turn order.
A *choice* is one outcome of a roll: a place, and whether the yacht rolls again in this turn.
"""

from functools import lru_cache
from itertools import accumulate
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from catamaran.becalmed.courses.course import CALM, WHALES, WIND, Course
from catamaran.becalmed.courses.routes import FINISH
from catamaran.becalmed.rules.moves import DICE, NOUGHT, SIX
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.rng import splitmix

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

HOME: Final = 0
FACES: Final = len(DICE)
PLAIN, WHITE, ORANGE, PURPLE = range(4)
AHEAD, ASTERN = range(2)

_KINDS: Final = {None: PLAIN, WHALES: WHITE, CALM: ORANGE, WIND: PURPLE}


class Board(NamedTuple):
    first_link: Ints
    """Where a spot's links begin in ``links``: ahead at twice its number, astern just after."""
    links: Ints
    kind: Ints
    """By place."""
    spot_of: Ints
    """By place: the same spot, free."""
    landing: Ints
    """By spot: the place of a yacht that has just landed there."""
    nought_rolls_again: bool
    one_whale_pod: bool


class Scratch(NamedTuple):
    """Working space, since the inner functions cannot allocate. One for each thread."""

    choices: Ints
    reached: Ints
    seen: Ints
    """By spot: the value of ``work`` at the step that last reached it."""
    work: Ints
    """One counter of steps and links, by which callers bound their time without a clock."""


@lru_cache(maxsize=16)
def spot_numbers(course: Course) -> dict[str, int]:
    at_sea = (spot for spot in course.spots if spot not in course.berths)
    return {spot: number for number, spot in enumerate((FINISH, *at_sea))}


def board_for(course: Course, nought_rolls_again: bool, one_whale_pod: bool) -> Board:
    numbers = spot_numbers(course)
    links = [
        [numbers.get(linked, HOME) for linked in way.get(spot, ())]
        for spot in numbers
        for way in (course.ahead, course.astern)
    ]
    kinds = np.array([_KINDS[course.specials.get(spot)] for spot in numbers], np.int64)
    spots = np.arange(len(numbers), dtype=np.int64)
    hazards = spots[(kinds == WHITE) | (kinds == ORANGE)]
    landing = spots.copy()
    landing[hazards] = len(spots) + np.arange(len(hazards))
    spot_of = np.concatenate((spots, hazards))
    return Board(
        first_link=np.array([0, *accumulate(map(len, links))], np.int64),
        links=np.array([linked for some in links for linked in some], np.int64),
        kind=kinds[spot_of],
        spot_of=spot_of,
        landing=landing,
        nought_rolls_again=nought_rolls_again,
        one_whale_pod=one_whale_pod,
    )


def scratch_for(board: Board) -> Scratch:
    spots = len(board.landing)
    return Scratch(
        choices=np.zeros(2 * spots + 1, np.int64),
        reached=np.zeros((SIX + 1) * spots, np.int64),
        seen=np.zeros(spots, np.int64),
        work=np.zeros(1, np.int64),
    )


@inline
def fast_die(race: int, yacht: int, roll: int) -> int:
    """A yacht's nth roll in a simulated race, which is the same whatever the others choose."""
    stream = splitmix(splitmix(np.uint64(race)) + np.uint64(yacht))
    return int(np.int64(splitmix(stream + np.uint64(roll)) % np.uint64(FACES)))


@inline
def ending_on(place: int) -> int:
    return 2 * place


@inline
def rolling_from(place: int) -> int:
    return 2 * place + 1


@inline
def place_of(choice: int) -> int:
    return choice >> 1


@inline
def rolls_again(choice: int) -> int:
    return choice & 1


@inline
def misses_turn(board: Board, place: int) -> bool:
    return place == HOME or bool(board.kind[place] == ORANGE and board.spot_of[place] != place)


@inner
def list_choices(board: Board, fleet: Ints, turn: int, die: int, scratch: Scratch) -> int:
    """Fill ``scratch.choices`` with the roll's choices, and give their number: one at least."""
    place, choices = fleet[turn], scratch.choices
    spot = board.spot_of[place]
    held = spot != place
    if misses_turn(board, place):
        choices[0] = ending_on(spot)
    elif held and die == NOUGHT:
        choices[0] = rolling_from(spot) if board.nought_rolls_again else ending_on(spot)
    elif die == NOUGHT or (held and die != SIX):
        choices[0] = ending_on(place)
    else:
        count = _list_sails(board, fleet, turn, die, scratch)
        if count and not held:
            return count
        choices[count] = rolling_from(spot) if held else ending_on(place)
        return count + 1
    return 1


@inline
def _list_sails(board: Board, fleet: Ints, turn: int, die: int, scratch: Scratch) -> int:
    reached, choices, work = scratch.reached, scratch.choices, scratch.work[0]
    count, finishes = 0, False
    for way in (AHEAD, ASTERN):
        reached[0] = board.spot_of[fleet[turn]]
        first, last = 0, 1  # the spots reached by the latest step
        for _ in range(die):
            work += 1
            step, end = work, last
            for index in range(first, last):
                slot = 2 * reached[index] + way
                for link in range(board.first_link[slot], board.first_link[slot + 1]):
                    work += 1
                    spot = board.links[link]
                    if spot == HOME:
                        finishes = True
                    elif scratch.seen[spot] != step and not _is_wall(board, fleet, turn, spot):
                        scratch.seen[spot] = step
                        reached[end] = spot
                        end += 1
            first, last = last, end
        for index in range(first, last):
            spot = reached[index]
            if _may_land(board, fleet, turn, spot):
                choices[count] = ending_on(board.landing[spot])
                count += 1
                if board.kind[spot] == PURPLE:
                    choices[count] = rolling_from(spot)
                    count += 1
    if finishes:
        choices[count] = ending_on(HOME)
        count += 1
    scratch.work[0] = work
    return count


@inline
def _is_wall(board: Board, fleet: Ints, turn: int, spot: int) -> bool:
    return bool(board.kind[spot] == WHITE) and not _is_clear(board, fleet, turn, spot, False)


@inline
def _may_land(board: Board, fleet: Ints, turn: int, spot: int) -> bool:
    one_pod = board.one_whale_pod and board.kind[spot] == WHITE
    return bool(board.kind[spot] == ORANGE) or _is_clear(board, fleet, turn, spot, one_pod)


@inline
def _is_clear(board: Board, fleet: Ints, turn: int, spot: int, one_pod: bool) -> bool:
    """Whether no other yacht is on the spot, nor, with one pod, on any white."""
    for other in range(len(fleet)):
        place = fleet[other]
        in_the_way = board.spot_of[place] == spot or (one_pod and board.kind[place] == WHITE)
        if in_the_way and other != turn:
            return False
    return True
