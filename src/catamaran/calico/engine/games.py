"""Whole games in compiled code. Game ``n`` of a seed is the same whichever call plays it."""

import numpy as np

from catamaran.calico.engine.rules.bitboards import CELLS, first
from catamaran.calico.engine.rules.components import HAND, MARKET, SPACES, TURNS
from catamaran.calico.engine.rules.state import (
    TABLE,
    Setup,
    Table,
    arrange_goals,
    arrangements_of,
    deal_patches,
    is_over,
    place,
    refill,
    set_table,
    take,
)
from catamaran.calico.engine.search.easy import easy_placement, easy_take
from catamaran.calico.engine.search.halving import CANDIDATES
from catamaran.calico.engine.search.policy import GOALS, PLACE, TAKE, Style, decide
from catamaran.calico.rules.options import MOST_PLAYERS
from catamaran.core.jit.compiled import inline, inner, kernel
from catamaran.core.jit.rng import DICE, Dice, below, fresh_seed, seed_dice
from catamaran.core.jit.stack import Array, count, field, layout, local, position

RANDOM, EASY, LEARNED = range(3)  # the ways that a seat can play


class _Spaces:
    """Each seat's empty cells, in no order."""

    by_seat: Array = field(np.int8, MOST_PLAYERS, TURNS)


_SPACES = layout(_Spaces)


@kernel
def random_games(setup: Setup, seed: int, first_game: int, scores: Array) -> None:
    """Fill in a row of scores for each game, with every seat moving at random."""
    table, dice, spaces = local(TABLE), local(DICE), local(_SPACES).by_seat
    for game in range(len(scores)):
        seed_dice(dice, seed, first_game + game)
        set_table(table, setup, dice)
        for seat in range(table.players):
            if table.offered:
                choice = below(dice, arrangements_of(table.offered))
                arrange_goals(table.quilts[seat], table.offers[seat], choice)
            for index in range(TURNS):
                spaces[seat, index] = SPACES[index]
        deal_patches(table, dice)
        for left in range(TURNS, 0, -1):
            for seat in range(table.players):
                _random_turn(table, spaces[seat], left, dice)
        for seat in range(table.players):
            scores[game, seat] = table.quilts[seat].score


@inline
def _random_turn(table: Table, spaces: Array, left: int, dice: Dice) -> None:
    index, held = divmod(below(dice, left * HAND), HAND)
    cell, spaces[index] = spaces[index], spaces[left - 1]
    if place(table, held, cell):
        take(table, below(dice, MARKET))
        refill(table, dice)


@kernel
def bot_games(
    weights: Array,
    setup: Setup,
    ways: Array,
    styles: Array,
    seed: int,
    first_game: int,
    scores: Array,
) -> None:
    """Fill in a row of scores for each game.

    ``ways`` and ``styles`` are by seat. Chance has its own stream, so two line-ups that play the
    same seed get the same cats, offers and order of the bag.
    """
    table, chance, whims = local(TABLE), local(DICE), local(DICE)
    for game in range(len(scores)):
        seed_dice(chance, seed, first_game + game)
        seed_dice(whims, fresh_seed(chance), 0)
        set_table(table, setup, chance)
        for seat in range(table.players if table.offered else 0):
            table.turn = seat
            choice = _choose(weights, table, GOALS, ways[seat], styles[seat], whims)
            arrange_goals(table.quilts[seat], table.offers[seat], choice)
        table.turn = 0
        deal_patches(table, chance)
        while not is_over(table):
            way, style = ways[table.turn], styles[table.turn]
            held, cell = divmod(_choose(weights, table, PLACE, way, style, whims), CELLS)
            if place(table, held, cell):
                take(table, _choose(weights, table, TAKE, way, style, whims))
                refill(table, chance)
        for seat in range(table.players):
            scores[game, seat] = table.quilts[seat].score


@inner
def _choose(weights: Array, table: Table, decision: int, way: int, style: Style, dice: Dice) -> int:
    if way == LEARNED:
        return decide(weights, table, decision, style, dice, local(CANDIDATES))
    if decision == GOALS:
        return below(dice, arrangements_of(table.offered))
    if decision == TAKE:
        return easy_take(table, dice) if way == EASY else below(dice, MARKET)
    if way == EASY:
        return easy_placement(table, dice)
    empty = table.quilts[table.turn].empty
    for _ in range(below(dice, count(empty))):
        empty ^= first(empty)
    return below(dice, HAND) * CELLS + position(empty)
