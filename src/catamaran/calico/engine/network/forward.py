"""The learned value: the points still to come, after a placement and a take.

Each part of the quilt sums its rows, and the rectified sums are pooled by kind of part. Each
patch in sight is the best of its uses, lane by lane, and those are pooled into hand and market.
Two dense layers turn the six pools into points. A second output scores each use, as a guess at
which placements deserve a closer look.
"""

import numpy as np

from catamaran.calico.engine.features.common import (
    FIRST_CELL,
    FIRST_COLOUR,
    FIRST_GOAL,
    FIRST_PATTERN,
    KNOWN,
    PARTS,
    PHASES,
    TIMES,
    Inputs,
    phase,
)
from catamaran.calico.engine.features.embeddings import Rows, row
from catamaran.calico.engine.features.position import ROWS as EARLIER
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import Array, field, layout
from catamaran.core.jit.vectors import WIDTH, Vector, filled, larger, load, store, total

POOL_STARTS = (FIRST_COLOUR, FIRST_PATTERN, FIRST_GOAL, FIRST_CELL, PARTS)
PART_POOLS = 4
HAND_POOL, MARKET_POOL = PART_POOLS, PART_POOLS + 1
POOLS = PART_POOLS + 2
POOL_SCALES = (0.5, 0.5, 1.0, 0.25)  # so that pools of many parts do not drown the others

ROWS = Rows(after=EARLIER)
FIRST_LAYER = ROWS.family(lane=POOLS * WIDTH)
SECOND_LAYER = ROWS.family(lane=WIDTH)
SECOND_BIAS = ROWS.family(turns=TIMES)
TO_POINTS = ROWS.family(turns=TIMES)
TO_PROMISE = ROWS.family(phase=PHASES)
SHAPE = (ROWS.used, WIDTH)

POINTS_UNIT = 10.0
POINTS_A_TURN = 3.0  # a first guess, which the network corrects


class Activity:
    """The network's vectors for one position."""

    parts: Array = field(np.float32, PARTS, WIDTH)
    patches: Array = field(np.float32, KNOWN, WIDTH)
    pools: Array = field(np.float32, POOLS, WIDTH)
    layers: Array = field(np.float32, 2, WIDTH)


ACTIVITY = layout(Activity)


@inline
def rectified(vector: Vector) -> Vector:
    return larger(vector, filled(0))


@inline
def plus_rows(vector: Vector, weights: Array, rows: Array) -> Vector:
    for index in range(len(rows)):
        vector = vector + load(weights, rows[index])
    return vector


@inner
def sense_quilt(weights: Array, inputs: Inputs, activity: Activity) -> None:
    for part in range(FIRST_CELL + inputs.turns):
        store(activity.parts, part, plus_rows(filled(0), weights, inputs.parts[part]))


@inline
def use_vector(
    weights: Array, inputs: Inputs, activity: Activity, known: int, index: int
) -> Vector:
    cell = load(activity.parts, FIRST_CELL + index)
    return rectified(plus_rows(cell, weights, inputs.uses[known, index]))


@inline
def part_vector(weights: Array, inputs: Inputs, activity: Activity, part: int) -> Vector:
    return rectified(plus_rows(load(activity.parts, part), weights, inputs.holding[part]))


@inner
def sense_patch(weights: Array, inputs: Inputs, activity: Activity, known: int) -> None:
    best = filled(0)
    for index in range(inputs.turns):
        best = larger(best, use_vector(weights, inputs, activity, known, index))
    store(activity.patches, known, best)


@inline
def promise(weights: Array, inputs: Inputs, activity: Activity, known: int, index: int) -> float:
    """The log-odds that a patch on the cell with this index is the best placement."""
    towards = load(weights, row(TO_PROMISE, phase(inputs.turns)))
    return total(use_vector(weights, inputs, activity, known, index) * towards)


@inline
def parts_in_pool(inputs: Inputs, pool: int) -> range:
    return range(POOL_STARTS[pool], min(POOL_STARTS[pool + 1], FIRST_CELL + inputs.turns))


@inline
def _through(vector: Vector, weights: Array, first_row: int, sources: Array) -> Vector:
    """Add a dense layer's response to some vectors."""
    for source in range(len(sources)):
        for lane in range(WIDTH):
            vector = (
                vector + load(weights, first_row + source * WIDTH + lane) * sources[source, lane]
            )
    return vector


@inner
def points_to_come(weights: Array, inputs: Inputs, activity: Activity) -> float:
    """The quilt and each known patch must have been sensed."""
    for pool in range(PART_POOLS):
        pooled = filled(0)
        for part in parts_in_pool(inputs, pool):
            pooled = pooled + part_vector(weights, inputs, activity, part)
        store(activity.pools, pool, pooled * POOL_SCALES[pool])
    hand = market = filled(0)
    for known in range(KNOWN):
        hand = hand + load(activity.patches, known) * inputs.in_hand[known]
        market = market + load(activity.patches, known) * inputs.in_market[known]
    store(activity.pools, HAND_POOL, hand)
    store(activity.pools, MARKET_POOL, market)

    first = plus_rows(filled(0), weights, inputs.whole)
    first = rectified(_through(first, weights, row(FIRST_LAYER, 0), activity.pools))
    store(activity.layers, 0, first)
    second = load(weights, row(SECOND_BIAS, inputs.turns))
    second = rectified(_through(second, weights, row(SECOND_LAYER, 0), activity.layers[:1]))
    store(activity.layers, 1, second)
    correction = total((first + second) * load(weights, row(TO_POINTS, inputs.turns)))
    return POINTS_A_TURN * inputs.turns + POINTS_UNIT * correction
