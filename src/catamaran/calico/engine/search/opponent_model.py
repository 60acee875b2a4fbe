"""What the opponents would do after each take: which patches they leave, and what they gain."""

import math

import numpy as np

from catamaran.calico.engine.rules.components import COPIES, HAND, MARKET
from catamaran.calico.engine.rules.information_set import InformationSet, draw_unseen
from catamaran.calico.engine.rules.state import State
from catamaran.calico.engine.search.evaluation import greedy_turn
from catamaran.calico.rules.options import MOST_PLAYERS
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.rng import Rng, seed_rng
from catamaran.core.jit.stack import Array, Struct, assign, copy_of, count, field, local

MOST_REPLIES = 128
_BREADTH = 2
_CLOSE = 10.0  # points: an opponent who is much further ahead or behind is not worth blocking
_LEAST_THREAT = 0.3  # as a share of the threat from an opponent who is level


class Replies(Struct):
    """By the slot taken, samples of the market when the seat's turn comes round again."""

    samples: int = field(np.int64)
    unseen: Array = field(np.int64, MARKET, MOST_REPLIES, COPIES)
    market: Array = field(np.int8, MARKET, MOST_REPLIES, MARKET)
    worths: Array = field(np.float64, MARKET, MOST_PLAYERS)  # the mean for each later seat
    denial: Array = field(np.float64, MARKET)  # what the take costs them, as points of its own


@inner
def sample_replies(
    weights: Array, state: State, info: InformationSet, samples: int, seed: int, replies: Replies
) -> None:
    """For the seat on turn, which must have a take ahead of it."""
    rng = local(Rng)
    replies.samples = samples
    for slot in range(MARKET):
        for later in range(MOST_PLAYERS):
            replies.worths[slot, later] = 0
        for sample in range(samples):
            seed_rng(rng, seed, sample)
            sampled = copy_of(info)
            sampled.market[slot] = draw_unseen(sampled, rng)
            for later in range(1, state.players):
                opponent = (state.turn + later) % state.players
                worth = _opponent_turn(weights, state, opponent, sampled, rng)
                replies.worths[slot, later] += worth / samples
            for copy in range(COPIES):
                replies.unseen[slot, sample, copy] = sampled.unseen[copy]
            for each in range(MARKET):
                replies.market[slot, sample, each] = sampled.market[each]


@inline
def _opponent_turn(
    weights: Array, state: State, opponent: int, sampled: InformationSet, rng: Rng
) -> float:
    """Put the opponent's quilt and a guess at its hand into the sample, and let it take."""
    assign(sampled.quilt, state.quilts[opponent])
    for held in range(HAND):
        secret = state.secret[opponent, held]
        sampled.hand[held] = draw_unseen(sampled, rng) if secret else state.hands[opponent, held]
    turn = greedy_turn(weights, sampled, _BREADTH)
    if count(sampled.quilt.empty) > 1:
        sampled.market[turn.slot] = draw_unseen(sampled, rng)
    return turn.worth


@inline
def follow_reply(info: InformationSet, replies: Replies, slot: int, rollout: int) -> None:
    sample = rollout % replies.samples
    for copy in range(COPIES):
        info.unseen[copy] = replies.unseen[slot, sample, copy]
    for each in range(MARKET):
        info.market[each] = replies.market[slot, sample, each]


@inline
def _usual_worth(replies: Replies, later: int) -> float:
    worth = 0.0
    for slot in range(MARKET):
        worth += replies.worths[slot, later] / MARKET
    return worth


@inner
def rate_threats(replies: Replies, info: InformationSet, own_worth: float) -> None:
    """Fill in what each take denies the opponents, counting most those who are closest.

    With no opponent close, the replies are dropped: one who is far behind is not playing like them.
    """
    threats = 0.0
    for later in range(1, info.opponents + 1):
        usual = _usual_worth(replies, later)
        threat = math.exp(-0.5 * ((usual - own_worth) / _CLOSE) ** 2)
        threats += threat
        for slot in range(MARKET):
            replies.denial[slot] += threat * (usual - replies.worths[slot, later])
    if threats < _LEAST_THREAT:
        clear_replies(replies)
    for slot in range(MARKET):
        replies.denial[slot] /= max(threats, 1.0)


@inline
def clear_replies(replies: Replies) -> None:
    replies.samples = 0
    for slot in range(MARKET):
        replies.denial[slot] = 0
