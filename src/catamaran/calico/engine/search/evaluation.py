"""What the value says of a seat's moves, without looking past its turn."""

from typing import NamedTuple

import numpy as np

from catamaran.calico.engine.features.common import INPUTS, KNOWN, Inputs
from catamaran.calico.engine.features.position import (
    NO_TAKE,
    NOTES,
    Notes,
    describe_patch,
    describe_quilt,
    describe_take,
)
from catamaran.calico.engine.network.forward import (
    ACTIVITY,
    Activity,
    points_to_come,
    promise,
    sense_patch,
    sense_quilt,
)
from catamaran.calico.engine.rules.components import HAND, MARKET, TURNS
from catamaran.calico.engine.rules.information_set import Outlook
from catamaran.calico.engine.rules.quilt import Quilt, sew
from catamaran.calico.engine.rules.scenarios import final_worth
from catamaran.calico.engine.rules.state import arrange_goals, arrangements_of
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import Array, copy_of, count, field, layout, local, position

PLACEMENTS = HAND * TURNS
HOPELESS = -1e9
_LONG_ODDS = 4.0  # placements with log-odds this far below the favourite's are passed over


class Turn(NamedTuple):
    worth: float  # expected, at the end of the game
    held: int
    cell: int
    slot: int


class Placements:
    """A seat's distinct placements. Each has the number ``held * TURNS + index of its cell``."""

    cell: Array = field(np.int8, TURNS)
    promise: Array = field(np.float32, PLACEMENTS)  # hopeless if there is no such placement


PLACEMENTS_LAYOUT = layout(Placements)


class Workings:
    activity: Activity = field(ACTIVITY)  # first, to start on a cache line
    notes: Notes = field(NOTES)
    inputs: Inputs = field(INPUTS)


WORKINGS = layout(Workings)


@inner
def study(weights: Array, outlook: Outlook, kept: int, workings: Workings) -> None:
    """Sense the quilt, the patch kept and the market, ready to judge each take."""
    notes, inputs, activity = workings.notes, workings.inputs, workings.activity
    describe_quilt(outlook, notes, inputs)
    sense_quilt(weights, inputs, activity)
    for known in range(KNOWN):
        describe_patch(outlook, notes, inputs, known, outlook.market[known - 1] if known else kept)
        sense_patch(weights, inputs, activity, known)


@inner
def judge_take(weights: Array, outlook: Outlook, kept: int, slot: int, workings: Workings) -> float:
    describe_take(outlook, workings.notes, workings.inputs, kept, slot)
    return outlook.quilt.score + points_to_come(weights, workings.inputs, workings.activity)


@inner
def judge_goals(weights: Array, outlook: Outlook, offer: Array, arrangement: int) -> float:
    """The worth of an empty quilt with these goals, before any patch is dealt."""
    after, workings = copy_of(outlook), local(WORKINGS)
    arrange_goals(after.quilt, offer, arrangement)
    study(weights, after, after.hand[0], workings)
    return judge_take(weights, after, after.hand[0], NO_TAKE, workings)


@inner
def best_goals(weights: Array, outlook: Outlook, offer: Array) -> int:
    best, most = 0, HOPELESS
    for arrangement in range(arrangements_of(len(offer))):
        worth = judge_goals(weights, outlook, offer, arrangement)
        if worth > most:
            best, most = arrangement, worth
    return best


@inner
def _finish(quilt: Quilt, patch: int, scenario: int) -> float:
    full = copy_of(quilt)
    if full.empty:
        sew(full, patch, position(full.empty))
    return float(final_worth(full, scenario))


@inner
def judge_takes(weights: Array, outlook: Outlook, kept: int) -> tuple[float, float, float]:
    """The worth of taking each slot, once the turn's patch is sewn. Exact with one cell left."""
    quilt, market, scenario = outlook.quilt, outlook.market, outlook.scenario
    if count(quilt.empty) <= 1:
        sure = _finish(quilt, kept, scenario)
        return (
            max(sure, _finish(quilt, market[0], scenario)),
            max(sure, _finish(quilt, market[1], scenario)),
            max(sure, _finish(quilt, market[2], scenario)),
        )
    workings = local(WORKINGS)
    study(weights, outlook, kept, workings)
    return (
        judge_take(weights, outlook, kept, 0, workings),
        judge_take(weights, outlook, kept, 1, workings),
        judge_take(weights, outlook, kept, 2, workings),
    )


@inner
def judge_placement(
    weights: Array, outlook: Outlook, held: int, cell: int
) -> tuple[float, float, float]:
    after = copy_of(outlook)
    sew(after.quilt, outlook.hand[held], cell)
    return judge_takes(weights, after, outlook.hand[1 - held])


@inner
def list_placements(weights: Array, outlook: Outlook, placements: Placements) -> None:
    workings = local(WORKINGS)
    notes, inputs, activity = workings.notes, workings.inputs, workings.activity
    describe_quilt(outlook, notes, inputs)
    sense_quilt(weights, inputs, activity)
    for number in range(PLACEMENTS):
        placements.promise[number] = HOPELESS
    for held in range(1 if outlook.hand[0] == outlook.hand[1] else HAND):
        describe_patch(outlook, notes, inputs, held, outlook.hand[held])
        for index in range(inputs.turns):
            placements.cell[index] = notes.wishes.cell[index]
            odds = promise(weights, inputs, activity, held, index)
            placements.promise[held * TURNS + index] = odds


@inline
def favourite(placements: Placements) -> int:
    best = 0
    for number in range(1, PLACEMENTS):
        best = number if placements.promise[number] > placements.promise[best] else best
    return best


@inner
def try_placement(weights: Array, outlook: Outlook, placements: Placements, number: int) -> Turn:
    """The placement with its best take. It is struck off the list."""
    placements.promise[number] = HOPELESS
    held, cell = number // TURNS, int(np.int64(placements.cell[number % TURNS]))
    worths = judge_placement(weights, outlook, held, cell)
    best = 0
    for slot in range(1, MARKET):
        best = slot if worths[slot] > worths[best] else best
    return Turn(worths[best], held, cell, best)


@inner
def quick_turn(weights: Array, outlook: Outlook, breadth: int) -> Turn:
    """The best turn among the few placements that promise most."""
    placements = local(PLACEMENTS_LAYOUT)
    list_placements(weights, outlook, placements)
    ending = count(outlook.quilt.empty) <= 2  # where judging is exact, and costs next to nothing
    cutoff = HOPELESS if ending else placements.promise[favourite(placements)] - _LONG_ODDS
    best = Turn(HOPELESS, 0, 0, 0)
    for _ in range(PLACEMENTS if ending else breadth):
        number = favourite(placements)
        if placements.promise[number] <= cutoff:
            break
        turn = try_placement(weights, outlook, placements, number)
        best = turn if turn.worth > best.worth else best
    return best
