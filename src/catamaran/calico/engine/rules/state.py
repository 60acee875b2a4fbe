"""A whole game, under any options. Nothing here checks that a move is legal.

A game goes: ``set_table``; ``arrange_goals`` for each seat, if any goals are ``offered``;
``deal_patches``; then ``place``, and ``take`` and ``refill`` if it says so, until ``is_over``.
"""

from itertools import permutations

import numpy as np

from catamaran.calico.engine.rules.components import (
    BOARD_NUMBER,
    CAT_NUMBER,
    CATS_FROM,
    COPIES,
    GOAL_NUMBER,
    GOAL_SPACES,
    HAND,
    KINDS,
    MARKET,
    NO_GOAL,
    PATCHES,
)
from catamaran.calico.engine.rules.quilt import QUILT, Quilt, sew, start_quilt
from catamaran.calico.rules.cats import CATS_IN_PLAY
from catamaran.calico.rules.goals import GOALS_OFFERED
from catamaran.calico.rules.options import BEGINNER_GOALS, MOST_PLAYERS, Options
from catamaran.core.jit.compiled import inline
from catamaran.core.jit.rng import Dice, below, shuffled_range
from catamaran.core.jit.stack import Array, blank, field, layout

NO_PATCH = PATCHES
DRAWN = len(CAT_NUMBER)  # in place of a cat that chance will choose

ARRANGEMENTS = np.array(sorted(permutations(range(GOALS_OFFERED), GOAL_SPACES), key=max), np.int8)
"""Which offered goal goes on each space. The first six are those of an offer of three."""

_FULL_BAG = np.tile(np.arange(PATCHES, dtype=np.int8), COPIES)


class Setup:
    """A game's options."""

    players: int = field(np.int8)
    boards: Array = field(np.int8, MOST_PLAYERS)
    cats: Array = field(np.int8, CATS_IN_PLAY)
    offered: int = field(np.int8)  # 4 goals drawn for each seat, these 3 to arrange, or no choice
    goals: Array = field(np.int8, GOAL_SPACES)
    copies: int = field(np.int8)
    scenario: int = field(np.int8)  # 0 for none


class Table:
    quilts: Array = field(QUILT, MOST_PLAYERS)
    players: int = field(np.int64)
    turn: int = field(np.int64)  # the seat that places or takes next
    in_bag: int = field(np.int64)
    bag: Array = field(np.int8, COPIES * PATCHES)  # in no order
    hands: Array = field(np.int8, MOST_PLAYERS, HAND)  # NO_PATCH in a gap
    secret: Array = field(np.int8, MOST_PLAYERS, HAND)  # dealt, so that no rival has seen it
    market: Array = field(np.int8, MARKET)
    offers: Array = field(np.int8, MOST_PLAYERS, NO_GOAL)  # a seat's first ``offered`` count
    offered: int = field(np.int8)
    scenario: int = field(np.int8)
    patterns: Array = field(np.int8, KINDS)  # two for each cat, in the order drawn
    cats: Array = field(np.int8, KINDS)  # by pattern


SETUP = layout(Setup)
TABLE = layout(Table)


def setup_of(options: Options) -> Setup:
    setup: Setup = blank(SETUP)
    setup.players, setup.copies = options.players, options.copies
    setup.scenario = options.scenario or 0
    setup.boards[: options.players] = [BOARD_NUMBER[board] for board in options.boards]
    setup.cats[:] = [CAT_NUMBER[cat] for cat in options.fixed_cats or ()] or DRAWN
    goals = BEGINNER_GOALS if options.beginner else options.goals_to_arrange
    setup.goals[:] = [GOAL_NUMBER[goal] for goal in goals] or NO_GOAL
    setup.offered = GOALS_OFFERED if options.drafts_goals else len(options.goals_to_arrange)
    return setup


@inline
def set_table(table: Table, setup: Setup, dice: Dice) -> None:
    """Draw the cats, lay out the quilts, offer goals and fill the bag."""
    table.players, table.turn = setup.players, 0
    table.offered, table.scenario = setup.offered, setup.scenario
    _draw_cats(table, setup, dice)
    for seat in range(setup.players):
        start_quilt(table.quilts[seat], setup.boards[seat], table.cats)
        _offer_goals(table, setup, seat, dice)
        for held in range(HAND):
            table.hands[seat, held], table.secret[seat, held] = NO_PATCH, False
    for slot in range(MARKET):
        table.market[slot] = NO_PATCH
    table.in_bag = setup.copies * PATCHES
    for index in range(COPIES * PATCHES):
        table.bag[index] = _FULL_BAG[index]


@inline
def _draw_cats(table: Table, setup: Setup, dice: Dice) -> None:
    shuffled_range(dice, table.patterns)
    for group in range(CATS_IN_PLAY):
        cat = np.int64(setup.cats[group])
        if cat == DRAWN:
            cat = CATS_FROM[group] + below(dice, CATS_FROM[group + 1] - CATS_FROM[group])
        table.cats[table.patterns[2 * group]] = table.cats[table.patterns[2 * group + 1]] = cat


@inline
def _offer_goals(table: Table, setup: Setup, seat: int, dice: Dice) -> None:
    if setup.offered == GOALS_OFFERED:
        shuffled_range(dice, table.offers[seat])
        return
    for ring in range(GOAL_SPACES):
        table.offers[seat, ring] = setup.goals[ring]
    if not setup.offered:
        arrange_goals(table.quilts[seat], setup.goals, 0)


@inline
def arrangements_of(offered: int) -> int:
    return offered * (offered - 1) * (offered - 2)


@inline
def arrange_goals(quilt: Quilt, offer: Array, arrangement: int) -> None:
    for ring in range(GOAL_SPACES):
        quilt.goals[ring] = offer[ARRANGEMENTS[arrangement, ring]]


@inline
def draw(table: Table, dice: Dice) -> int:
    index = below(dice, table.in_bag)
    patch: int = table.bag[index]
    table.in_bag -= 1
    table.bag[index] = table.bag[table.in_bag]
    return patch


@inline
def deal_patches(table: Table, dice: Dice) -> None:
    for seat in range(table.players):
        for held in range(HAND):
            table.hands[seat, held], table.secret[seat, held] = draw(table, dice), True
    for slot in range(MARKET):
        table.market[slot] = draw(table, dice)


@inline
def place(table: Table, held: int, cell: int) -> bool:
    """Sew a patch from the hand. Gives whether a take follows; if not, the turn has passed.

    The other patch moves to the front of the hand.
    """
    seat = table.turn
    hand, secret = table.hands[seat], table.secret[seat]
    sew(table.quilts[seat], hand[held], cell)
    # Of two equal patches the one that rivals know of goes, so that nothing is given away.
    secret[0] = secret[1 - held] | (hand[0] == hand[1]) & secret[held]
    hand[0] = hand[1 - held]
    hand[1], secret[1] = NO_PATCH, False
    if table.quilts[seat].empty:
        return True
    _pass_turn(table)
    return False


@inline
def solo_survivor(taken: int) -> int:
    """The one slot whose patch is still there after a solo take."""
    return 1 if taken == 2 else 2


@inline
def take(table: Table, slot: int) -> None:
    """Take from a slot, counted from 0, and pass the turn."""
    market = table.market
    table.hands[table.turn, 1] = market[slot]
    if table.players == 1:
        market[0] = market[solo_survivor(slot)]
        market[1] = market[2] = NO_PATCH
    else:
        market[slot] = NO_PATCH
    _pass_turn(table)


@inline
def refill(table: Table, dice: Dice) -> None:
    for slot in range(MARKET):
        if table.market[slot] == NO_PATCH:
            table.market[slot] = draw(table, dice)


@inline
def _pass_turn(table: Table) -> None:
    table.turn = table.turn + 1 if table.turn + 1 < table.players else 0


@inline
def is_over(table: Table) -> bool:
    return not table.quilts[table.turn].empty
