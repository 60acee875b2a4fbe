"""The easy bot: points now, and no plan."""

from random import Random

from catamaran.calico.rules.grid import NEIGHBOURS, Cell
from catamaran.calico.rules.moves import Place, Take
from catamaran.calico.rules.pieces import Patch
from catamaran.calico.rules.view import View
from catamaran.core.move import Move


class EasyBot:
    def choose(self, view: View, rng: Random) -> Move:
        appeal = {move: _appeal(view, move) for move in view.moves()}
        best = max(appeal.values())
        return rng.choice([move for move in appeal if appeal[move] == best])


def _appeal(view: View, move: Move) -> tuple[int, int]:
    quilt = view.quilts[view.turn]
    if isinstance(move, Place):
        return _appeal_of_sewing(view, move.patch, move.cell)
    if isinstance(move, Take) and (patch := view.market[move.slot - 1]):
        return max(_appeal_of_sewing(view, patch, cell) for cell in quilt.spaces)
    return 0, 0


def _appeal_of_sewing(view: View, patch: Patch, cell: Cell) -> tuple[int, int]:
    """Its points, and between equals, how much it matches its neighbours."""
    quilt = view.quilts[view.turn]
    neighbours = filter(None, (quilt.patches[beside] for beside in NEIGHBOURS[cell]))
    matches = len(set(patch).intersection(kind for neighbour in neighbours for kind in neighbour))
    return quilt.earnings(patch, cell, view.cats).points, matches
