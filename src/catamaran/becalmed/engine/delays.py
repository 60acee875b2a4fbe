"""The turns that each of two yachts can expect to lose to the other, if neither means to block.

As in the solver, a position has one complex number: the first yacht's delay is its real part, and
the second's its imaginary part.
"""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from catamaran.becalmed.engine import rules
from catamaran.becalmed.engine.rules import FACES, Board, Floats, Ints, Scratch
from catamaran.becalmed.engine.single_yacht import SoloChoices, quickest, turns_after
from catamaran.becalmed.engine.solver import Values, hindrances, value_after
from catamaran.core.jit.cache import source_digest
from catamaran.core.jit.compiled import kernel

TOLERANCE: Final = 0.01
MOST_SWEEPS: Final = 12
"""Whales keep a yacht for five turns in seven, so this many leave about 2% of a delay uncounted."""
DELAYS_VERSION: Final = source_digest(__name__)


def expected_delays(board: Board, solo: SoloChoices, turns: Floats) -> Values:
    delays = np.zeros((len(turns), len(turns), 2), np.complex128)
    at_sea = np.argsort(turns, kind="stable")[1:]
    hinders = hindrances(board, solo)
    fleet, scratch = np.zeros(2, np.int64), rules.scratch_for(board)
    for _ in range(MOST_SWEEPS):
        if _sweep(board, solo, turns, hinders, at_sea, delays, fleet, scratch) < TOLERANCE:
            break
    return delays


@kernel
def _sweep(
    board: Board,
    solo: SoloChoices,
    turns: Floats,
    hinders: NDArray[np.bool_],
    order: Ints,
    delays: Values,
    fleet: Ints,
    scratch: Scratch,
) -> float:
    """Improve every position, those nearest the finish first, and return the largest change."""
    change = 0.0
    for first in order:
        for second in order:
            fleet[0], fleet[1] = first, second
            for turn in (1, 0):
                total = 0j
                for die in range(FACES):
                    slot = fleet[turn] * FACES + die
                    choice = quickest(turns, solo.choices, solo.first[slot], solo.first[slot + 1])
                    if hinders[fleet[turn], fleet[1 - turn]]:
                        count = rules.list_choices(board, fleet, turn, die, scratch)
                        wanted, choice = choice, quickest(turns, scratch.choices, 0, count)
                        lost = turns_after(turns, choice) - turns_after(turns, wanted)
                        total += lost * (1j if turn else 1)
                    total += value_after(delays, fleet, turn, choice)
                delay = total * (1 / FACES)
                step = delay - delays[first, second, turn]
                change = max(change, abs(step.real), abs(step.imag))
                delays[first, second, turn] = delay
    return change
