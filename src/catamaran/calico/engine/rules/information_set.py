"""The game as one seat sees it, with its rivals reduced to patches vanishing from the market."""

import numpy as np

from catamaran.calico.engine.rules.components import COPIES, HAND, MARKET, PATCHES
from catamaran.calico.engine.rules.quilt import QUILT, Quilt, sew
from catamaran.calico.engine.rules.state import NO_PATCH, Table, solo_survivor
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.rng import Dice, below
from catamaran.core.jit.stack import Array, assign, count, field, layout

ALL_PATCHES = (1 << PATCHES) - 1


class Outlook:
    quilt: Quilt = field(QUILT)
    unseen: Array = field(np.int64, COPIES)  # a bit for each patch with over 0, 1 and 2 unseen
    hand: Array = field(np.int8, HAND)
    market: Array = field(np.int8, MARKET)
    rivals: int = field(np.int8)
    scenario: int = field(np.int8)  # whose conditions to play for, if any


OUTLOOK = layout(Outlook)


@inline
def supply(outlook: Outlook, patches: int) -> int:
    """How many unseen patches are in a set."""
    unseen = outlook.unseen
    return count(unseen[0] & patches) + count(unseen[1] & patches) + count(unseen[2] & patches)


@inner
def look_from(table: Table, seat: int, outlook: Outlook) -> None:
    """Fill in what a seat may know. Patches yet to be dealt or drawn read as patch 0."""
    assign(outlook.quilt, table.quilts[seat])
    outlook.rivals, outlook.scenario = table.players - 1, table.scenario
    for copy in range(COPIES):
        outlook.unseen[copy] = 0
    for index in range(table.in_bag):
        _unsee(outlook, table.bag[index])
    for held in range(HAND):
        outlook.hand[held] = table.hands[seat, held] % NO_PATCH
        for rival in range(table.players):
            if rival != seat and table.secret[rival, held]:
                _unsee(outlook, table.hands[rival, held])
    for slot in range(MARKET):
        outlook.market[slot] = table.market[slot] % NO_PATCH


@inline
def _unsee(outlook: Outlook, patch: int) -> None:
    unseen, bit = outlook.unseen, 1 << patch
    unseen[2] |= bit & unseen[1]
    unseen[1] |= bit & unseen[0]
    unseen[0] |= bit


@inline
def see(outlook: Outlook, patch: int) -> None:
    """One fewer of this patch is unseen."""
    unseen, bit = outlook.unseen, 1 << patch
    unseen[0] &= ~bit | unseen[1]
    unseen[1] &= ~bit | unseen[2]
    unseen[2] &= ~bit


@inner
def reveal(outlook: Outlook, dice: Dice) -> int:
    """Draw an unseen patch. There must be one."""
    while True:
        copy, patch = divmod(below(dice, COPIES * PATCHES), PATCHES)
        if outlook.unseen[copy] >> patch & 1:
            see(outlook, patch)
            return patch


@inner
def imagine_deal(outlook: Outlook, dice: Dice) -> None:
    for held in range(HAND):
        outlook.hand[held] = reveal(outlook, dice)
    for slot in range(MARKET):
        outlook.market[slot] = reveal(outlook, dice)


@inner
def play_round(outlook: Outlook, held: int, cell: int, slot: int, dice: Dice) -> None:
    """Place and take, then let each rival take at random."""
    sew(outlook.quilt, outlook.hand[held], cell)
    outlook.hand[held] = outlook.market[slot]
    restock(outlook, slot, dice)


@inner
def restock(outlook: Outlook, taken: int, dice: Dice) -> None:
    """Change the market as it might between a take and the seat's next turn."""
    market = outlook.market
    if outlook.rivals == 0:
        market[0] = market[solo_survivor(taken)]
        market[1] = reveal(outlook, dice)
        market[2] = reveal(outlook, dice)
    else:
        market[taken] = reveal(outlook, dice)
        rivals_take(outlook, outlook.rivals, dice)


@inner
def rivals_take(outlook: Outlook, rivals: int, dice: Dice) -> None:
    for _ in range(rivals):
        outlook.market[below(dice, MARKET)] = reveal(outlook, dice)
