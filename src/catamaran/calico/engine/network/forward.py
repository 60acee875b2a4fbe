"""The learned value: the points still to come, after a placement and a take.

Each part of the quilt sums its rows, and the rectified sums are pooled by kind of part. Each
patch in sight is the best of its uses, lane by lane, and those are pooled into hand and market.
Two dense layers turn the six pools into points. A policy head gives each use a logit, by which a
search chooses the placements to evaluate.
"""

import numpy as np

from catamaran.calico.engine.features.embeddings import Layout, row
from catamaran.calico.engine.features.parts import FIRST_CELL, KNOWN, PART_STARTS, PARTS, Features
from catamaran.calico.engine.features.position import LAYOUT as EARLIER
from catamaran.calico.engine.features.scales import PHASES, TIMES, phase
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import Array, Struct, field
from catamaran.core.jit.vectors import WIDTH, Vector, filled, larger, load, store, total

PART_POOLS = 4
HAND_POOL, MARKET_POOL = PART_POOLS, PART_POOLS + 1
POOLS = PART_POOLS + 2
POOL_SCALES = (0.5, 0.5, 1.0, 0.25)  # so that pools of many parts do not drown the others

LAYOUT = Layout(after=EARLIER)
FIRST_LAYER = LAYOUT.block(lane=POOLS * WIDTH)
SECOND_LAYER = LAYOUT.block(lane=WIDTH)
SECOND_BIAS = LAYOUT.block(turns=TIMES)
VALUE_HEAD = LAYOUT.block(turns=TIMES)
POLICY_HEAD = LAYOUT.block(phase=PHASES)
SHAPE = (LAYOUT.rows, WIDTH)

POINTS_UNIT = 10.0
POINTS_A_TURN = 3.0  # a first guess, which the network corrects


class Activations(Struct):
    """The network's vectors for one position."""

    parts: Array = field(np.float32, PARTS, WIDTH)
    patches: Array = field(np.float32, KNOWN, WIDTH)
    pools: Array = field(np.float32, POOLS, WIDTH)
    layers: Array = field(np.float32, 2, WIDTH)


@inline
def relu(vector: Vector) -> Vector:
    return larger(vector, filled(0))


@inline
def plus_rows(vector: Vector, weights: Array, rows: Array) -> Vector:
    for index in range(len(rows)):
        vector = vector + load(weights, rows[index])
    return vector


@inner
def embed_quilt(weights: Array, features: Features, activations: Activations) -> None:
    for part in range(FIRST_CELL + features.turns):
        store(activations.parts, part, plus_rows(filled(0), weights, features.parts[part]))


@inline
def use_vector(
    weights: Array, features: Features, activations: Activations, known: int, index: int
) -> Vector:
    cell = load(activations.parts, FIRST_CELL + index)
    return relu(plus_rows(cell, weights, features.uses[known, index]))


@inline
def part_vector(weights: Array, features: Features, activations: Activations, part: int) -> Vector:
    return relu(plus_rows(load(activations.parts, part), weights, features.by_take[part]))


@inner
def embed_patch(weights: Array, features: Features, activations: Activations, known: int) -> None:
    best = filled(0)
    for index in range(features.turns):
        best = larger(best, use_vector(weights, features, activations, known, index))
    store(activations.patches, known, best)


@inline
def logit(
    weights: Array, features: Features, activations: Activations, known: int, index: int
) -> float:
    """The logit that a patch on the cell with this index is the best placement."""
    head = load(weights, row(POLICY_HEAD, phase(features.turns)))
    return total(use_vector(weights, features, activations, known, index) * head)


@inline
def parts_in_pool(features: Features, pool: int) -> range:
    return range(PART_STARTS[pool], min(PART_STARTS[pool + 1], FIRST_CELL + features.turns))


@inline
def _dense(vector: Vector, weights: Array, first_row: int, sources: Array) -> Vector:
    """Add a dense layer's response to some vectors."""
    for source in range(len(sources)):
        for lane in range(WIDTH):
            column = load(weights, first_row + source * WIDTH + lane)
            vector = vector + column * sources[source, lane]
    return vector


@inner
def points_to_come(weights: Array, features: Features, activations: Activations) -> float:
    """The quilt and each known patch must have been embedded."""
    for pool in range(PART_POOLS):
        pooled = filled(0)
        for part in parts_in_pool(features, pool):
            pooled = pooled + part_vector(weights, features, activations, part)
        store(activations.pools, pool, pooled * POOL_SCALES[pool])
    hand = market = filled(0)
    for known in range(KNOWN):
        hand = hand + load(activations.patches, known) * features.in_hand[known]
        market = market + load(activations.patches, known) * features.in_market[known]
    store(activations.pools, HAND_POOL, hand)
    store(activations.pools, MARKET_POOL, market)

    first = plus_rows(filled(0), weights, features.whole)
    first = relu(_dense(first, weights, row(FIRST_LAYER, 0), activations.pools))
    store(activations.layers, 0, first)
    second = load(weights, row(SECOND_BIAS, features.turns))
    second = relu(_dense(second, weights, row(SECOND_LAYER, 0), activations.layers[:1]))
    store(activations.layers, 1, second)
    correction = total((first + second) * load(weights, row(VALUE_HEAD, features.turns)))
    return POINTS_A_TURN * features.turns + POINTS_UNIT * correction
