"""Calico's part of the conformance test: its moves, and what no move may break."""

from collections import Counter

from catamaran.calico.rules.moves import DRAWS, PLACES, TAKES
from catamaran.calico.rules.pieces import PATCHES


def vocabulary(state):
    return [*DRAWS.values(), *TAKES, *(move for each in PLACES.values() for move in each.values())]


def invariant(before, after):
    """Patches are conserved: each is in the bag, the market, the discards, a hand or a quilt."""
    patches = Counter([*after.bag, *filter(None, after.market), *after.discards])
    for seat, quilt in enumerate(after.quilts):
        patches.update([*quilt.sewn.values(), *after.hand(seat)])
    assert patches == dict.fromkeys(PATCHES, 2 if after.options.lower_variance else 3)
