"""Between the readable rules' objects and the kernels' numbers."""

from random import Random

from catamaran.calico.engine.rules.bitboards import CELLS, bit_of, set_of
from catamaran.calico.engine.rules.components import (
    CAT_NUMBER,
    COLOUR,
    COLOUR_NUMBER,
    GOAL_NUMBER,
    NO_GOAL,
    PATTERN,
    PATTERN_NUMBER,
    cells_by_kind,
)
from catamaran.calico.engine.rules.quilt import Quilt
from catamaran.calico.engine.rules.state import ARRANGEMENTS, NO_PATCH, TABLE, Table
from catamaran.calico.rules import quilt as readable
from catamaran.calico.rules.grid import SPACES
from catamaran.calico.rules.moves import PLACES, TAKES, ChooseGoals
from catamaran.calico.rules.pieces import PATCH_NUMBER
from catamaran.calico.rules.position import Phase
from catamaran.calico.rules.state import State, View
from catamaran.core.jit.stack import blank
from catamaran.core.move import Move

_CELL_AT_BIT = {bit_of(cell): cell for cell in SPACES}


def table_of(state: State) -> Table:
    """The same game, for the kernels."""
    table: Table = blank(TABLE)
    table.players, table.turn = state.options.players, state.turn
    table.scenario = state.options.scenario or 0
    for cat, patterns in state.cats:
        table.cats[[PATTERN_NUMBER[pattern] for pattern in patterns]] = CAT_NUMBER[cat]
    for seat, offer in enumerate(state.offers):
        table.offered = len(offer)
        table.offers[seat, : len(offer)] = [GOAL_NUMBER[goal] for goal in offer]

    table.hands[:] = NO_PATCH
    for seat, quilt in enumerate(state.quilts):
        _copy_quilt(quilt, table.quilts[seat])
        table.quilts[seat].cats[:] = table.cats
        hand = [PATCH_NUMBER[patch] for patch in state.hand(seat)]
        table.hands[seat, : len(hand)] = hand
        table.secret[seat, : len(state.dealt[seat])] = True
    table.market[:] = [PATCH_NUMBER[patch] if patch else NO_PATCH for patch in state.market]
    table.in_bag = len(state.bag)
    table.bag[: table.in_bag] = [PATCH_NUMBER[patch] for patch in state.bag]
    return table


def table_seen_in(view: View) -> Table:
    """A table that fits the view. Kernels read only what a seat may know, so any would do."""
    return table_of(view.sample(Random(0)))


def _copy_quilt(source: readable.Quilt, quilt: Quilt) -> None:
    quilt.cells[:] = cells_by_kind(source.patches)
    quilt.empty, quilt.score = set_of(source.spaces), source.score
    quilt.goals[:] = [GOAL_NUMBER[goal] for goal in source.goals] or NO_GOAL
    for ring, (space, goal) in enumerate(source.goal_tiles):
        quilt.ways_met[ring] = goal.ways_met(source.ring(space))
    for cell, colour in source.buttons:
        quilt.tokens[COLOUR, COLOUR_NUMBER[colour]] += 1
        quilt.scored[COLOUR] |= set_of(source.area(cell, colour))
    for cell, _ in source.cats:
        patch = source.patches[cell]
        assert patch, "a cat sits on a patch"
        quilt.tokens[PATTERN, PATTERN_NUMBER[patch.pattern]] += 1
        quilt.scored[PATTERN] |= set_of(source.area(cell, patch.pattern))


def move_of(view: View, number: int) -> Move:
    """The move that a kernel means, on the view's turn."""
    if view.phase is Phase.GOALS:
        offer = view.offers[view.turn]
        return ChooseGoals(tuple(offer[index] for index in ARRANGEMENTS[number]))
    if view.phase is Phase.TAKE:
        return TAKES[number]
    held, cell = divmod(number, CELLS)
    return PLACES[view.hand[held]][_CELL_AT_BIT[cell]]
