"""Fast random numbers (SplitMix64), for simulations only: real games use ``core.chance``."""

import numpy as np

from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import Array, Struct, field

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)
SEED_BITS = 63


class Rng(Struct):
    state: np.uint64 = field(np.uint64)


@inline
def _mix(bits: np.uint64) -> np.uint64:
    bits = (bits ^ bits >> np.uint64(30)) * _FIRST_MIX
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND_MIX
    return bits ^ bits >> np.uint64(31)


@inline
def splitmix(number: np.uint64) -> np.uint64:
    """The generator's output of this number, counted from 0, when its state starts at 0."""
    return _mix((number + np.uint64(1)) * _STEP)


@inline
def seed_rng(rng: Rng, seed: int, stream: int) -> None:
    """Each stream of a seed is unrelated to the others."""
    rng.state = _mix(_mix(np.uint64(seed) + _STEP) + np.uint64(stream))


@inline
def below(rng: Rng, limit: int) -> int:
    """A number from 0 to ``limit - 1``, where the limit is under 2**31."""
    rng.state += _STEP
    return int(np.int64(_mix(rng.state) >> np.uint64(32))) * limit >> 32


@inner
def shuffled_range(rng: Rng, numbers: Array) -> None:
    """Fill an array with 0, 1, 2... in a random order."""
    for number in range(len(numbers)):
        other = below(rng, number + 1)
        numbers[number] = numbers[other]
        numbers[other] = number


@inline
def fresh_seed(rng: Rng) -> int:
    rng.state += _STEP
    return int(np.int64(_mix(rng.state) >> np.uint64(64 - SEED_BITS)))
