"""What the rivals would do after each take: which patches they leave, and what they gain."""

import math

import numpy as np

from catamaran.calico.engine.rules.components import COPIES, HAND, MARKET
from catamaran.calico.engine.rules.information_set import Outlook, reveal
from catamaran.calico.engine.rules.state import Table
from catamaran.calico.engine.search.evaluation import quick_turn
from catamaran.calico.rules.options import MOST_PLAYERS
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.rng import DICE, Dice, seed_dice
from catamaran.core.jit.stack import Array, assign, copy_of, count, field, layout, local

MOST_REPLIES = 128
_BREADTH = 2
_CLOSE = 10.0  # points: a rival who is much further ahead or behind is not worth blocking
_WORTH_WATCHING = 0.3  # as a share of the threat from a rival who is level


class Replies:
    """By the slot taken, samples of the table when the seat's turn comes round again."""

    samples: int = field(np.int64)
    unseen: Array = field(np.int64, MARKET, MOST_REPLIES, COPIES)
    market: Array = field(np.int8, MARKET, MOST_REPLIES, MARKET)
    worths: Array = field(np.float64, MARKET, MOST_PLAYERS)  # the mean for each later seat
    denial: Array = field(np.float64, MARKET)  # what the take costs them, as points of its own


REPLIES = layout(Replies)


@inner
def imagine_replies(
    weights: Array, table: Table, outlook: Outlook, samples: int, seed: int, replies: Replies
) -> None:
    """For the seat on turn, which must have a take ahead of it."""
    dice = local(DICE)
    replies.samples = samples
    for slot in range(MARKET):
        for later in range(MOST_PLAYERS):
            replies.worths[slot, later] = 0
        for sample in range(samples):
            seed_dice(dice, seed, sample)
            scene = copy_of(outlook)
            scene.market[slot] = reveal(scene, dice)
            for later in range(1, table.players):
                rival = (table.turn + later) % table.players
                worth = _rival_turn(weights, table, rival, scene, dice)
                replies.worths[slot, later] += worth / samples
            for copy in range(COPIES):
                replies.unseen[slot, sample, copy] = scene.unseen[copy]
            for each in range(MARKET):
                replies.market[slot, sample, each] = scene.market[each]


@inline
def _rival_turn(weights: Array, table: Table, rival: int, scene: Outlook, dice: Dice) -> float:
    """Put the rival's quilt and a guess at its hand into the scene, and let it take."""
    assign(scene.quilt, table.quilts[rival])
    for held in range(HAND):
        secret = table.secret[rival, held]
        scene.hand[held] = reveal(scene, dice) if secret else table.hands[rival, held]
    turn = quick_turn(weights, scene, _BREADTH)
    if count(scene.quilt.empty) > 1:
        scene.market[turn.slot] = reveal(scene, dice)
    return turn.worth


@inline
def follow_reply(outlook: Outlook, replies: Replies, slot: int, future: int) -> None:
    sample = future % replies.samples
    for copy in range(COPIES):
        outlook.unseen[copy] = replies.unseen[slot, sample, copy]
    for each in range(MARKET):
        outlook.market[each] = replies.market[slot, sample, each]


@inline
def _usual_worth(replies: Replies, later: int) -> float:
    worth = 0.0
    for slot in range(MARKET):
        worth += replies.worths[slot, later] / MARKET
    return worth


@inner
def weigh_threats(replies: Replies, outlook: Outlook, own_worth: float) -> None:
    """Fill in what each take denies the rivals, counting most those who are closest.

    With no rival close, the replies are dropped: one who is far behind is not playing like them.
    """
    threats = 0.0
    for later in range(1, outlook.rivals + 1):
        usual = _usual_worth(replies, later)
        threat = math.exp(-0.5 * ((usual - own_worth) / _CLOSE) ** 2)
        threats += threat
        for slot in range(MARKET):
            replies.denial[slot] += threat * (usual - replies.worths[slot, later])
    if threats < _WORTH_WATCHING:
        forget_replies(replies)
    for slot in range(MARKET):
        replies.denial[slot] /= max(threats, 1.0)


@inline
def forget_replies(replies: Replies) -> None:
    replies.samples = 0
    for slot in range(MARKET):
        replies.denial[slot] = 0
