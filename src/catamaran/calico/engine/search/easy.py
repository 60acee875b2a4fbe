"""The easy bot again, for simulations: points now, and no plan."""

from catamaran.calico.engine.rules.bitboards import CELLS, beside, first
from catamaran.calico.engine.rules.components import COLOUR, HAND, MARKET, PATTERN
from catamaran.calico.engine.rules.quilt import Quilt, kind_of, sew
from catamaran.calico.engine.rules.state import Table
from catamaran.core.jit.compiled import inner
from catamaran.core.jit.rng import Dice, below
from catamaran.core.jit.stack import copy_of, position

_LOTS = 1 << 20  # for breaking ties
_MATCHES = 3  # a patch matches its neighbours in no way, one way or both


@inner
def _appeal(quilt: Quilt, patch: int, cell: int) -> int:
    """Its points, and between equals, how much it matches its neighbours."""
    after = copy_of(quilt)
    sew(after, patch, cell)
    appeal = _MATCHES * (after.score - quilt.score)
    for side in (COLOUR, PATTERN):
        appeal += quilt.cells[side, kind_of(patch, side)] & beside(1 << cell) != 0
    return appeal


@inner
def _best_cell(quilt: Quilt, patch: int, dice: Dice) -> tuple[int, int]:
    """A cell, after its appeal and the lot that it drew."""
    best, empty = (-1, 0), quilt.empty
    while empty:
        rating = _appeal(quilt, patch, position(empty)) * _LOTS + below(dice, _LOTS)
        best = (rating, position(empty)) if rating > best[0] else best
        empty ^= first(empty)
    return best


@inner
def easy_placement(table: Table, dice: Dice) -> int:
    best = move = -1
    for held in range(HAND):
        rating, cell = _best_cell(table.quilts[table.turn], table.hands[table.turn, held], dice)
        if rating > best:
            best, move = rating, held * CELLS + cell
    return move


@inner
def easy_take(table: Table, dice: Dice) -> int:
    best = move = -1
    for slot in range(MARKET):
        appeal = _best_cell(table.quilts[table.turn], table.market[slot], dice)[0] // _LOTS
        rating = appeal * _LOTS + below(dice, _LOTS)
        if rating > best:
            best, move = rating, slot
    return move
