"""The network's evaluation of a seat's moves, without looking past its turn."""

from typing import NamedTuple

import numpy as np

from catamaran.calico.engine.features import position
from catamaran.calico.engine.features.parts import KNOWN, Features
from catamaran.calico.engine.features.position import NO_TAKE, Context
from catamaran.calico.engine.network import forward
from catamaran.calico.engine.network.forward import Activations
from catamaran.calico.engine.rules.components import HAND, MARKET, TURNS
from catamaran.calico.engine.rules.information_set import InformationSet
from catamaran.calico.engine.rules.quilt import Quilt, sew
from catamaran.calico.engine.rules.scenarios import final_worth
from catamaran.calico.engine.rules.state import arrange_goals, arrangements_of
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import Array, Struct, bit_index, copy_of, count, field, local

MOST_PLACEMENTS = HAND * TURNS
WORST = -1e9
_LOGIT_CUTOFF = 4.0  # placements with a logit this far below the highest are passed over


class Turn(NamedTuple):
    worth: float  # expected, at the end of the game
    held: int
    cell: int
    slot: int


class Placements(Struct):
    """A seat's distinct placements. Each has the number ``held * TURNS + index of its cell``."""

    cell: Array = field(np.int8, TURNS)
    logit: Array = field(np.float32, MOST_PLACEMENTS)  # WORST if there is no such placement


class Buffers(Struct):
    activations: Activations = field(Activations.dtype)  # first, to start on a cache line
    context: Context = field(Context.dtype)
    features: Features = field(Features.dtype)


@inner
def embed_position(weights: Array, info: InformationSet, kept: int, buffers: Buffers) -> None:
    """Embed the quilt, the patch kept and the market, ready to evaluate each take."""
    position.encode_position(info, buffers.context, buffers.features, kept)
    forward.embed_quilt(weights, buffers.features, buffers.activations)
    for known in range(KNOWN):
        forward.embed_patch(weights, buffers.features, buffers.activations, known)


@inner
def evaluate_take(
    weights: Array, info: InformationSet, kept: int, slot: int, buffers: Buffers
) -> float:
    position.encode_take(info, buffers.context, buffers.features, kept, slot)
    return info.quilt.score + forward.points_to_come(weights, buffers.features, buffers.activations)


@inner
def worth_before_deal(weights: Array, info: InformationSet) -> float:
    buffers = local(Buffers)
    embed_position(weights, info, info.hand[0], buffers)
    return evaluate_take(weights, info, info.hand[0], NO_TAKE, buffers)


@inner
def evaluate_goals(weights: Array, info: InformationSet, offer: Array, arrangement: int) -> float:
    """The worth of an empty quilt with these goals, before any patch is dealt."""
    after = copy_of(info)
    arrange_goals(after.quilt, offer, arrangement)
    return worth_before_deal(weights, after)


@inner
def best_goals(weights: Array, info: InformationSet, offer: Array) -> int:
    best, most = 0, WORST
    for arrangement in range(arrangements_of(len(offer))):
        worth = evaluate_goals(weights, info, offer, arrangement)
        if worth > most:
            best, most = arrangement, worth
    return best


@inner
def _finish(quilt: Quilt, patch: int, scenario: int) -> float:
    full = copy_of(quilt)
    if full.empty:
        sew(full, patch, bit_index(full.empty))
    return float(final_worth(full, scenario))


@inner
def evaluate_takes(
    weights: Array, info: InformationSet, kept: int, buffers: Buffers
) -> tuple[float, float, float]:
    """The worth of taking each slot, once the turn's patch is sewn. Exact with one cell left."""
    quilt, market, scenario = info.quilt, info.market, info.scenario
    if count(quilt.empty) <= 1:
        sure = _finish(quilt, kept, scenario)
        return (
            max(sure, _finish(quilt, market[0], scenario)),
            max(sure, _finish(quilt, market[1], scenario)),
            max(sure, _finish(quilt, market[2], scenario)),
        )
    embed_position(weights, info, kept, buffers)
    return (
        evaluate_take(weights, info, kept, 0, buffers),
        evaluate_take(weights, info, kept, 1, buffers),
        evaluate_take(weights, info, kept, 2, buffers),
    )


@inline
def best_slot(worths: tuple[float, float, float]) -> int:
    best = 0
    for slot in range(1, MARKET):
        best = slot if worths[slot] > worths[best] else best
    return best


@inner
def best_take(weights: Array, info: InformationSet) -> float:
    """The worth of a seat that has sewn its patch, and has yet to take."""
    return max(evaluate_takes(weights, info, info.hand[0], local(Buffers)))


@inner
def list_placements(weights: Array, info: InformationSet, placements: Placements) -> None:
    before_take, buffers = copy_of(info), local(Buffers)
    before_take.market[0] = info.hand[1]
    embed_position(weights, before_take, info.hand[0], buffers)
    _list_after_take(weights, buffers, 0, info.hand[0] == info.hand[1], placements)


@inner
def _list_after_take(
    weights: Array, buffers: Buffers, slot: int, twins: bool, placements: Placements
) -> None:
    """For a hand of the patch kept and the one in this slot, from a position already embedded."""
    features, activations = buffers.features, buffers.activations
    for number in range(MOST_PLACEMENTS):
        placements.logit[number] = WORST
    for held in range(1 if twins else HAND):
        known = held * (1 + slot)
        for index in range(features.turns):
            placements.cell[index] = buffers.context.wanted.cell[index]
            number = held * TURNS + index
            placements.logit[number] = forward.logit(weights, features, activations, known, index)


@inner
def likeliest(placements: Placements) -> int:
    best = 0
    for number in range(1, MOST_PLACEMENTS):
        best = number if placements.logit[number] > placements.logit[best] else best
    return best


@inner
def try_placement(
    weights: Array, info: InformationSet, placements: Placements, number: int, buffers: Buffers
) -> Turn:
    """The placement with its best take. It is struck off the list."""
    placements.logit[number] = WORST
    held, cell = number // TURNS, int(np.int64(placements.cell[number % TURNS]))
    after = copy_of(info)
    sew(after.quilt, info.hand[held], cell)
    worths = evaluate_takes(weights, after, info.hand[1 - held], buffers)
    slot = best_slot(worths)
    return Turn(worths[slot], held, cell, slot)


@inner
def greedy_turn(weights: Array, info: InformationSet, breadth: int) -> Turn:
    placements = local(Placements)
    list_placements(weights, info, placements)
    return best_listed(weights, info, placements, breadth)


@inner
def best_listed(weights: Array, info: InformationSet, placements: Placements, breadth: int) -> Turn:
    """The best turn among the few placements with the highest logits.

    It lists the next turn's placements in their place, since it has just embedded that position.
    """
    ending = count(info.quilt.empty) <= 2  # where evaluation is exact, and costs next to nothing
    cutoff = WORST if ending else placements.logit[likeliest(placements)] - _LOGIT_CUTOFF
    best, of_best, spare = Turn(WORST, 0, 0, 0), local(Buffers), local(Buffers)
    for _ in range(MOST_PLACEMENTS if ending else breadth):
        number = likeliest(placements)
        if placements.logit[number] <= cutoff:
            break
        turn = try_placement(weights, info, placements, number, spare)
        if turn.worth > best.worth:
            best, of_best, spare = turn, spare, of_best
    if not ending:
        twins = info.hand[1 - best.held] == info.market[best.slot]
        _list_after_take(weights, of_best, best.slot, twins, placements)
    return best
