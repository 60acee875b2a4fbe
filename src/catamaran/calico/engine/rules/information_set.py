"""The game as one seat knows it. Opponents are modelled only as taking from the market."""

import numpy as np

from catamaran.calico.engine.rules.components import COPIES, HAND, MARKET, PATCHES
from catamaran.calico.engine.rules.quilt import Quilt, sew
from catamaran.calico.engine.rules.state import NO_PATCH, State, solo_survivor
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.rng import Rng, below
from catamaran.core.jit.stack import Array, Struct, assign, count, field

ALL_PATCHES = (1 << PATCHES) - 1


class InformationSet(Struct):
    quilt: Quilt = field(Quilt.dtype)
    unseen: Array = field(np.int64, COPIES)  # a bit for each patch with over 0, 1 and 2 unseen
    hand: Array = field(np.int8, HAND)
    market: Array = field(np.int8, MARKET)
    opponents: int = field(np.int8)
    scenario: int = field(np.int8)  # whose conditions to play for, if any


@inline
def supply(info: InformationSet, patches: int) -> int:
    """How many unseen patches are in a set."""
    unseen = info.unseen
    return count(unseen[0] & patches) + count(unseen[1] & patches) + count(unseen[2] & patches)


@inner
def observe(state: State, seat: int, info: InformationSet) -> None:
    """Fill in what a seat may know. Patches yet to be dealt or drawn read as patch 0."""
    assign(info.quilt, state.quilts[seat])
    info.opponents, info.scenario = state.players - 1, state.scenario
    for copy in range(COPIES):
        info.unseen[copy] = 0
    for index in range(state.in_bag):
        _mark_unseen(info, state.bag[index])
    for held in range(HAND):
        info.hand[held] = state.hands[seat, held] % NO_PATCH
        for opponent in range(state.players):
            if opponent != seat and state.secret[opponent, held]:
                _mark_unseen(info, state.hands[opponent, held])
    for slot in range(MARKET):
        info.market[slot] = state.market[slot] % NO_PATCH


@inline
def _mark_unseen(info: InformationSet, patch: int) -> None:
    unseen, bit = info.unseen, 1 << patch
    unseen[2] |= bit & unseen[1]
    unseen[1] |= bit & unseen[0]
    unseen[0] |= bit


@inline
def mark_seen(info: InformationSet, patch: int) -> None:
    """One fewer of this patch is unseen."""
    unseen, bit = info.unseen, 1 << patch
    unseen[0] &= ~bit | unseen[1]
    unseen[1] &= ~bit | unseen[2]
    unseen[2] &= ~bit


@inner
def draw_unseen(info: InformationSet, rng: Rng) -> int:
    """Draw an unseen patch, or any patch once none is left."""
    if not info.unseen[0]:
        return below(rng, PATCHES)
    while True:
        copy, patch = divmod(below(rng, COPIES * PATCHES), PATCHES)
        if info.unseen[copy] >> patch & 1:
            mark_seen(info, patch)
            return patch


@inner
def sample_deal(info: InformationSet, rng: Rng) -> None:
    for held in range(HAND):
        info.hand[held] = draw_unseen(info, rng)
    for slot in range(MARKET):
        info.market[slot] = draw_unseen(info, rng)


@inner
def play_round(info: InformationSet, held: int, cell: int, slot: int, rng: Rng) -> None:
    """Place and take, then let each opponent take at random."""
    sew(info.quilt, info.hand[held], cell)
    info.hand[0], info.hand[1] = info.hand[1 - held], info.market[slot]
    restock(info, slot, rng)


@inner
def restock(info: InformationSet, taken: int, rng: Rng) -> None:
    """Change the market as it might between a take and the seat's next turn."""
    market = info.market
    if info.opponents == 0:
        market[0] = market[solo_survivor(taken)]
        market[1] = draw_unseen(info, rng)
        market[2] = draw_unseen(info, rng)
    else:
        market[taken] = draw_unseen(info, rng)
        opponents_take(info, info.opponents, rng)


@inner
def opponents_take(info: InformationSet, opponents: int, rng: Rng) -> None:
    for _ in range(opponents):
        info.market[below(rng, MARKET)] = draw_unseen(info, rng)
