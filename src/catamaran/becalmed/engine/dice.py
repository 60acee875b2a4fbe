"""Dice for simulations: quick, seeded, and the same for a yacht whatever the others choose."""

from typing import Final

import numpy as np

from catamaran.becalmed.engine.board import FACES
from catamaran.core.jit.compiled import inline

# The constants of the SplitMix64 generator.
_STRIDE: Final = np.uint64(0x9E3779B97F4A7C15)
_STIR: Final = (np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB))


@inline
def fast_die(race: int, yacht: int, roll: int) -> int:
    """That yacht's nth roll in the race of that number."""
    stream = _mixed(_mixed(np.uint64(race)) + np.uint64(yacht))
    return int(np.int64(_mixed(stream + np.uint64(roll)) % np.uint64(FACES)))


@inline
def _mixed(number: np.uint64) -> np.uint64:
    number = (number + np.uint64(1)) * _STRIDE
    number = (number ^ (number >> np.uint64(30))) * _STIR[0]
    number = (number ^ (number >> np.uint64(27))) * _STIR[1]
    return number ^ (number >> np.uint64(31))
