"""What a seat can expect to score, by the value alone, whoever is on turn."""

from catamaran.calico.engine.rules.components import HAND, MARKET, NO_GOAL, OPEN
from catamaran.calico.engine.rules.information_set import (
    OUTLOOK,
    Outlook,
    look_from,
    reveal,
    rivals_take,
)
from catamaran.calico.engine.rules.scenarios import NO_SCENARIO
from catamaran.calico.engine.rules.state import NO_PATCH, Table, arrange_goals
from catamaran.calico.engine.search.evaluation import best_goals, judge_takes, quick_turn
from catamaran.core.jit.compiled import inline, kernel
from catamaran.core.jit.rng import DICE, Dice, seed_dice
from catamaran.core.jit.stack import Array, copy_of, count, local

_BREADTH = 4


@kernel
def forecast(weights: Array, table: Table, seat: int, futures: int) -> float:
    """The mean worth of its next turn, in points. The cats and its offer must be known."""
    outlook, dice = local(OUTLOOK), local(DICE)
    look_from(table, seat, outlook)
    outlook.scenario = NO_SCENARIO
    if table.offered and outlook.quilt.goals[0] == NO_GOAL:
        offer = table.offers[seat, : table.offered]
        arrange_goals(outlook.quilt, offer, best_goals(weights, outlook, offer))
    if outlook.quilt.empty != OPEN and table.hands[seat, 1] == NO_PATCH:  # it has yet to take
        return max(judge_takes(weights, outlook, outlook.hand[0]))
    worth = 0.0
    for future in range(futures):
        seed_dice(dice, 0, future)
        scene = copy_of(outlook)
        _wait_for_turn(table, seat, scene, dice)
        worth += quick_turn(weights, scene, _BREADTH).worth / futures
    return worth


@inline
def _wait_for_turn(table: Table, seat: int, outlook: Outlook, dice: Dice) -> None:
    for held in range(HAND):
        if table.hands[seat, held] == NO_PATCH:
            outlook.hand[held] = reveal(outlook, dice)
    for slot in range(MARKET):
        if table.market[slot] == NO_PATCH:
            outlook.market[slot] = reveal(outlook, dice)
    if count(outlook.quilt.empty) > 1:  # the market no longer matters to a last turn
        rivals_take(outlook, (seat - table.turn) % table.players, dice)
