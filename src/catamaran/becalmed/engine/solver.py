"""Two yachts, solved by value iteration. docs/engines.md explains the method.

A position's value is one complex number, so that two averages cost one sum. Its real part is the
first yacht's P(win) - P(loss), which that yacht maximises and the second minimises. Its imaginary
part is P(win) + P(loss), carried along the same choices.
"""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from catamaran.becalmed.engine import rules
from catamaran.becalmed.engine.rules import FACES, HOME, WHITE, Board, Floats, Ints, Scratch
from catamaran.becalmed.engine.single_yacht import SoloChoices
from catamaran.core.jit.cache import source_digest
from catamaran.core.jit.compiled import inline, kernel

Values = NDArray[np.complex128]
"""By the first yacht's place, the second's, and whose turn is beginning."""

WIN, DRAW, LOSS = 1 + 1j, 0j, -1 + 1j
UNSOLVED: Final[Values] = np.zeros((0, 0, 2), np.complex128)

TOLERANCE: Final = 1e-10
MOST_WORK: Final = 2_000_000_000
"""Choices evaluated, in some twenty seconds. A course that needs more is left unsolved."""
FEWEST_SWEEPS: Final = 10
SOLVER_VERSION: Final = source_digest(__name__)
"""Changes with the solver, so that its old results are not mistaken for new."""


def solve(board: Board, solo: SoloChoices, turns: Floats, most_work: float = MOST_WORK) -> Values:
    """The value of every position, or UNSOLVED."""
    places = len(board.kind)
    sweeps = FEWEST_SWEEPS + 0.8 * turns.max()
    if sweeps * 2 * places * len(solo.choices) > most_work:
        return UNSOLVED
    values = np.zeros((places, places, 2), np.complex128)
    values[HOME, :], values[:, HOME], values[HOME, HOME] = WIN, LOSS, DRAW
    order = np.argsort(turns, kind="stable")
    hinders = hindrances(board, solo)
    fleet, scratch = np.zeros(2, np.int64), rules.scratch_for(board)
    while scratch.work[0] < most_work:
        if _sweep(board, solo, hinders, order, values, fleet, scratch) < TOLERANCE:
            return values
    return UNSOLVED


def hindrances(board: Board, solo: SoloChoices) -> NDArray[np.bool_]:
    """Whether a yacht in one place can be hindered by a yacht in another."""
    places = len(board.kind)
    origins = np.repeat(board.spot_of, np.diff(solo.first[::FACES]))
    in_reach = np.zeros((places, places), np.bool_)
    in_reach[origins, board.spot_of[solo.choices // 2]] = True
    in_reach[:, HOME] = False
    if board.one_whale_pod:
        white = board.kind == WHITE
        in_reach |= np.outer(in_reach[:, white].any(axis=1), white)
    return np.ascontiguousarray(in_reach[board.spot_of][:, board.spot_of])


@kernel
def _sweep(
    board: Board,
    solo: SoloChoices,
    hinders: NDArray[np.bool_],
    order: Ints,
    values: Values,
    fleet: Ints,
    scratch: Scratch,
) -> float:
    """Improve every position, those nearest the finish first, and return the largest change."""
    change = 0.0
    for first in order:
        for second in order[1:]:
            fleet[0], fleet[1] = first, second
            moved_1, still_1 = _roll(board, solo, hinders[second, first], values, fleet, 1, scratch)
            value_0 = values[first, second, 0]
            if first != HOME:  # else the round has ended, and the race with it
                moved_0, still_0 = _roll(
                    board, solo, hinders[first, second], values, fleet, 0, scratch
                )
                # Where neither moves the position comes round again: sum that series at once.
                if still_0 * still_1 < 1:
                    value_0 = (moved_0 + still_0 * moved_1) * (1 / (1 - still_0 * still_1))
            value_1 = moved_1 + still_1 * value_0
            step = value_1 - values[first, second, 1]
            change = max(change, abs(step.real), abs(step.imag))
            step = value_0 - values[first, second, 0]
            change = max(change, abs(step.real), abs(step.imag))
            values[first, second, 0], values[first, second, 1] = value_0, value_1
    scratch.work[0] += 2 * len(order) * len(solo.choices)
    return change


@inline
def _roll(
    board: Board,
    solo: SoloChoices,
    hindered: bool,
    values: Values,
    fleet: Ints,
    turn: int,
    scratch: Scratch,
) -> tuple[complex, float]:
    """The value that the rolls which change something add up to, and the chance of the others."""
    total, still = 0j, 0
    for die in range(FACES):
        slot = fleet[turn] * FACES + die
        choices, begin, end = solo.choices, solo.first[slot], solo.first[slot + 1]
        if hindered:
            choices, begin = scratch.choices, 0
            end = rules.list_choices(board, fleet, turn, die, scratch)
        if choices[begin] == rules.ending_on(fleet[turn]):
            still += 1
            continue
        best = value_after(values, fleet, turn, choices[begin])
        for index in range(begin + 1, end):
            value = value_after(values, fleet, turn, choices[index])
            if value.real < best.real if turn else value.real > best.real:
                best = value
        total += best
    return total * (1 / FACES), still / FACES


@inline
def value_after(values: Values, fleet: Ints, turn: int, choice: int) -> complex:
    if turn == 0:
        return complex(values[rules.place_of(choice), fleet[1], 1 - rules.rolls_again(choice)])
    return complex(values[fleet[0], rules.place_of(choice), rules.rolls_again(choice)])
