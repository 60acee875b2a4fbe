"""Fitting the network to lessons: its gradient, worked by hand, and Adam."""

import math

import numpy as np

from catamaran.calico.engine.features.common import FIRST_CELL, KNOWN, PARTS, Inputs, phase
from catamaran.calico.engine.features.embeddings import row
from catamaran.calico.engine.features.position import NO_TAKE
from catamaran.calico.engine.network.forward import (
    ACTIVITY,
    FIRST_LAYER,
    HAND_POOL,
    MARKET_POOL,
    PART_POOLS,
    POINTS_UNIT,
    POOL_SCALES,
    POOLS,
    SECOND_BIAS,
    SECOND_LAYER,
    TO_POINTS,
    TO_PROMISE,
    Activity,
    part_vector,
    parts_in_pool,
    points_to_come,
    promise,
    sense_patch,
    sense_quilt,
    use_vector,
)
from catamaran.calico.engine.rules.components import TURNS
from catamaran.calico.engine.search.evaluation import PLACEMENTS
from catamaran.calico.engine.training.self_play import UNTRIED, Lesson
from catamaran.core.jit.compiled import inline, inner, kernel
from catamaran.core.jit.stack import Array, field, layout, local
from catamaran.core.jit.vectors import (
    WIDTH,
    Vector,
    filled,
    load,
    over_root,
    store,
    total,
    where_above,
)

BATCH = 256
_PROMISE_WEIGHT = 0.02  # of its loss, beside the value's
_TEMPERATURE = 0.7  # points: a placement this much worse should be e times less promising

_MOMENTUM = np.float32(0.9)
_MEMORY = np.float32(0.999)
_EPSILON = np.float32(1e-2)
_DECAY = np.float32(0.02)
_TINY = np.float32(1e-20)  # keeps idle lanes' averages from fading into slow denormal numbers


class _Slopes:
    """How fast the loss falls as each of the network's vectors rises."""

    parts: Array = field(np.float32, PARTS, WIDTH)
    pools: Array = field(np.float32, POOLS, WIDTH)
    first_layer: Array = field(np.float32, 1, WIDTH)
    odds: Array = field(np.float64, PLACEMENTS)


_SLOPES = layout(_Slopes)


@kernel
def learn(weights: Array, moments: Array, lessons: Array, order: Array, rate: float) -> float:
    """Take a step for each batch of the lessons, in this order. Gives the typical error in points.

    ``moments`` holds Adam's running means of the gradient and of its square, then the gradient
    of the batch so far.
    """
    gradient = moments[2]
    squares = 0.0
    for done in range(len(order)):
        squares += add_gradient(weights, lessons[order[done]], gradient) ** 2
        if (done + 1) % BATCH == 0:
            _step(weights, moments[0], moments[1], gradient, np.float32(rate))
    return math.sqrt(squares / len(order))


@inner
def _step(weights: Array, mean: Array, square: Array, gradient: Array, rate: np.float32) -> None:
    one = np.float32(1)
    for at in range(len(weights)):
        slope = load(gradient, at)
        if total(slope) == 0:  # no lesson of the batch used this row
            continue
        store(gradient, at, filled(0))
        drift = load(mean, at) * _MOMENTUM + slope * (one - _MOMENTUM) + filled(_TINY)
        spread = load(square, at) * _MEMORY + slope * slope * (one - _MEMORY) + filled(_TINY)
        store(mean, at, drift)
        store(square, at, spread)
        step = over_root(drift, spread + filled(_EPSILON * _EPSILON))
        store(weights, at, load(weights, at) * (one - rate * _DECAY) + step * rate)


@inline
def _add(rows: Array, at: int, vector: Vector) -> None:
    store(rows, at, load(rows, at) + vector)


@inline
def _add_to_each(gradient: Array, rows: Array, slope: Vector) -> None:
    for index in range(len(rows)):
        _add(gradient, rows[index], slope)


@inline
def _where_active(vector: Vector, slope: Vector) -> Vector:
    return where_above(vector, filled(0), slope)


@inner
def add_gradient(weights: Array, lesson: Lesson, gradient: Array) -> float:
    """Add the direction that lowers a lesson's loss. Gives the value's error, in points."""
    inputs, activity, slopes = lesson.inputs, local(ACTIVITY), local(_SLOPES)
    sense_quilt(weights, inputs, activity)
    for known in range(KNOWN):
        sense_patch(weights, inputs, activity, known)
    error = lesson.points_to_come - points_to_come(weights, inputs, activity)

    _back_through_layers(weights, inputs, activity, error / POINTS_UNIT, slopes, gradient)
    _back_through_parts(weights, inputs, activity, slopes, gradient)
    if lesson.taken != NO_TAKE:
        _back_through_patches(weights, inputs, activity, slopes, gradient)
        _back_through_promise(weights, lesson, activity, slopes, gradient)
    for part in range(FIRST_CELL + inputs.turns):
        _add_to_each(gradient, inputs.parts[part], load(slopes.parts, part))
    return error


@inline
def _back_through_dense(
    weights: Array, first_row: int, sources: Array, slope: Vector, onto: Array, gradient: Array
) -> None:
    for source in range(len(sources)):
        for lane in range(WIDTH):
            at = first_row + source * WIDTH + lane
            onto[source, lane] = total(load(weights, at) * slope)
            _add(gradient, at, slope * sources[source, lane])


@inner
def _back_through_layers(
    weights: Array,
    inputs: Inputs,
    activity: Activity,
    error: float,
    slopes: _Slopes,
    gradient: Array,
) -> None:
    first, second = load(activity.layers, 0), load(activity.layers, 1)
    _add(gradient, row(TO_POINTS, inputs.turns), (first + second) * error)
    direct = load(weights, row(TO_POINTS, inputs.turns)) * error

    slope = _where_active(second, direct)
    _add(gradient, row(SECOND_BIAS, inputs.turns), slope)
    sources = activity.layers[:1]
    _back_through_dense(weights, row(SECOND_LAYER, 0), sources, slope, slopes.first_layer, gradient)

    slope = _where_active(first, direct + load(slopes.first_layer, 0))
    _add_to_each(gradient, inputs.whole, slope)
    _back_through_dense(weights, row(FIRST_LAYER, 0), activity.pools, slope, slopes.pools, gradient)


@inner
def _back_through_parts(
    weights: Array, inputs: Inputs, activity: Activity, slopes: _Slopes, gradient: Array
) -> None:
    for pool in range(PART_POOLS):
        pooled = load(slopes.pools, pool) * POOL_SCALES[pool]
        for part in parts_in_pool(inputs, pool):
            slope = _where_active(part_vector(weights, inputs, activity, part), pooled)
            store(slopes.parts, part, slope)
            _add_to_each(gradient, inputs.holding[part], slope)


@inline
def _back_through_use(
    inputs: Inputs, known: int, index: int, slope: Vector, slopes: _Slopes, gradient: Array
) -> None:
    _add_to_each(gradient, inputs.uses[known, index], slope)
    _add(slopes.parts, FIRST_CELL + index, slope)


@inner
def _back_through_patches(
    weights: Array, inputs: Inputs, activity: Activity, slopes: _Slopes, gradient: Array
) -> None:
    for known in range(KNOWN):
        best = load(activity.patches, known)
        pooled = load(slopes.pools, HAND_POOL) * inputs.in_hand[known]
        pooled = pooled + load(slopes.pools, MARKET_POOL) * inputs.in_market[known]
        unclaimed = _where_active(best, pooled)
        for index in range(inputs.turns):  # each lane's slope goes to the first use that won it
            passed_on = where_above(
                best, use_vector(weights, inputs, activity, known, index), unclaimed
            )
            _back_through_use(inputs, known, index, unclaimed + passed_on * -1, slopes, gradient)
            unclaimed = passed_on


@inner
def _back_through_promise(
    weights: Array, lesson: Lesson, activity: Activity, slopes: _Slopes, gradient: Array
) -> None:
    """Cross-entropy among the placements that were tried, against the softmax of their worths."""
    inputs, worths = lesson.inputs, lesson.worths
    knowns = (0, 1 + lesson.taken)
    best, all_odds, all_merit = UNTRIED, 0.0, 0.0
    for number in range(PLACEMENTS):
        best = max(best, worths[number])
    for number in range(PLACEMENTS):
        if worths[number] > UNTRIED:
            known, index = knowns[number // TURNS], number % TURNS
            slopes.odds[number] = math.exp(promise(weights, inputs, activity, known, index))
            all_odds += slopes.odds[number]
            all_merit += math.exp((worths[number] - best) / _TEMPERATURE)

    towards = row(TO_PROMISE, phase(inputs.turns))
    for number in range(PLACEMENTS):
        if worths[number] > UNTRIED:
            known, index = knowns[number // TURNS], number % TURNS
            merit = math.exp((worths[number] - best) / _TEMPERATURE)
            error = _PROMISE_WEIGHT * (merit / all_merit - slopes.odds[number] / all_odds)
            use = use_vector(weights, inputs, activity, known, index)
            _add(gradient, towards, use * error)
            slope = _where_active(use, load(weights, towards) * error)
            _back_through_use(inputs, known, index, slope, slopes, gradient)
