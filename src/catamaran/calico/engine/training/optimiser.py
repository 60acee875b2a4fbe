"""Fitting the network to examples, by Adam with weight decay."""

import math

import numpy as np

from catamaran.calico.engine.training.backpropagation import add_gradient
from catamaran.core.jit.compiled import inner, kernel
from catamaran.core.jit.stack import Array
from catamaran.core.jit.vectors import filled, load, over_root, store, total

BATCH = 256
_BETA_1 = np.float32(0.9)
_BETA_2 = np.float32(0.999)
_EPSILON = np.float32(1e-2)
_WEIGHT_DECAY = np.float32(0.02)
_TINY = np.float32(1e-20)  # keeps idle lanes' averages from fading into slow denormal numbers


@kernel
def fit(weights: Array, moments: Array, examples: Array, order: Array, rate: float) -> float:
    """Take a step for each batch of the examples, in this order. Gives the typical error in points.

    ``moments`` holds Adam's running means of the gradient and of its square, then the gradient
    of the batch so far.
    """
    gradient = moments[2]
    squares = 0.0
    for done in range(len(order)):
        squares += add_gradient(weights, examples[order[done]], gradient) ** 2
        if (done + 1) % BATCH == 0:
            _step(weights, moments[0], moments[1], gradient, np.float32(rate))
    return math.sqrt(squares / len(order))


@inner
def _step(weights: Array, mean: Array, square: Array, gradient: Array, rate: np.float32) -> None:
    one = np.float32(1)
    for at in range(len(weights)):
        delta = load(gradient, at)
        if total(delta) == 0:  # no example of the batch used this row
            continue
        store(gradient, at, filled(0))
        new_mean = load(mean, at) * _BETA_1 + delta * (one - _BETA_1) + filled(_TINY)
        new_square = load(square, at) * _BETA_2 + delta * delta * (one - _BETA_2) + filled(_TINY)
        store(mean, at, new_mean)
        store(square, at, new_square)
        step = over_root(new_mean, new_square + filled(_EPSILON * _EPSILON))
        store(weights, at, load(weights, at) * (one - rate * _WEIGHT_DECAY) + step * rate)
