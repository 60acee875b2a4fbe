"""Successive halving: the best moves meet the same sampled futures, each played a few turns on
by the value, and the worse half drop out after every round."""

import numpy as np

from catamaran.calico.engine.features.position import NO_TAKE
from catamaran.calico.engine.rules.components import MARKET
from catamaran.calico.engine.rules.information_set import (
    OUTLOOK,
    Outlook,
    imagine_deal,
    play_round,
    restock,
)
from catamaran.calico.engine.search.evaluation import PLACEMENTS, quick_turn
from catamaran.calico.engine.search.opponent_model import Replies, follow_reply
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.rng import DICE, seed_dice
from catamaran.core.jit.stack import Array, copy_of, count, field, layout, local

MOST_CANDIDATES = PLACEMENTS * MARKET


class Effort:
    """How hard to search. It counts work and not time, so that a seed repeats."""

    turns: int = field(np.int64)  # imagined for one decision
    depth: int = field(np.int64)  # turns in a future of the first round; each round adds one
    most_depth: int = field(np.int64)
    breadth: int = field(np.int64)  # placements tried on each of them
    field_size: int = field(np.int64)  # moves that enter the first round
    margin: float = field(np.float64)  # how far behind the best those may be
    trust: float = field(np.float64)  # the value's own estimate counts as so many futures
    fade: float = field(np.float64)  # the weight of each further turn of a future
    replies: int = field(np.int64)  # rivals' turns imagined for each take


class Candidate:
    after: Outlook = field(OUTLOOK)  # with the patch taken, and its slot not yet refilled
    slot: int = field(np.int64)
    move: int = field(np.int64)
    worth: float = field(np.float64)
    bonus: float = field(np.float64)  # any other reason to like it


EFFORT = layout(Effort)
CANDIDATE = layout(Candidate)


class Candidates:
    listed: int = field(np.int64)
    each: Array = field(CANDIDATE, MOST_CANDIDATES)
    ranking: Array = field(np.int16, MOST_CANDIDATES)


CANDIDATES = layout(Candidates)


@inline
def ranked(candidates: Candidates, rank: int) -> Candidate:
    candidate: Candidate = candidates.each[candidates.ranking[rank]]
    return candidate


@inline
def _merit(candidates: Candidates, rank: int) -> float:
    return ranked(candidates, rank).worth + ranked(candidates, rank).bonus


@inner
def _rank(candidates: Candidates, leaders: int) -> None:
    ranking = candidates.ranking
    for start in range(1, leaders):
        for rank in range(start, 0, -1):
            if _merit(candidates, rank) > _merit(candidates, rank - 1):
                ranking[rank], ranking[rank - 1] = ranking[rank - 1], ranking[rank]


@inner
def search(
    weights: Array, candidates: Candidates, replies: Replies, effort: Effort, turns: int, seed: int
) -> None:
    """Sharpen the worths of the best candidates with so many imagined turns, and rank them all."""
    for rank in range(candidates.listed):
        candidates.ranking[rank] = rank
    _rank(candidates, candidates.listed)
    horizon = min(effort.most_depth, count(ranked(candidates, 0).after.quilt.empty) - 1)
    if horizon < 1:  # nothing is searched, or the worths are exact
        return

    leaders = _in_contention(candidates, min(candidates.listed, effort.field_size), effort.margin)
    depth, played = min(effort.depth, horizon), 0
    while leaders > 1:
        rounds = _halvings(leaders)
        depth = horizon if rounds == 1 else depth
        for _ in range(turns // (rounds * leaders * depth)):
            _meet_future(weights, candidates, leaders, replies, effort, depth, seed, played)
            played += 1
        turns -= turns // rounds
        _rank(candidates, leaders)
        leaders = _in_contention(candidates, (leaders + 1) // 2, effort.margin)
        depth = min(depth + 1, horizon)


@inline
def _in_contention(candidates: Candidates, leaders: int, margin: float) -> int:
    """How many of the leaders go on: none that is far behind, and none if all make one move."""
    while leaders > 1 and _merit(candidates, leaders - 1) < _merit(candidates, 0) - margin:
        leaders -= 1
    for rank in range(1, leaders):
        if ranked(candidates, rank).move != ranked(candidates, 0).move:
            return leaders
    return 1


@inline
def _halvings(leaders: int) -> int:
    rounds = 0
    while 1 << rounds < leaders:
        rounds += 1
    return rounds


class _Surprises:
    by_rank: Array = field(np.float64, MOST_CANDIDATES)


_SURPRISES = layout(_Surprises)


@inline
def _meet_future(
    weights: Array,
    candidates: Candidates,
    leaders: int,
    replies: Replies,
    effort: Effort,
    depth: int,
    seed: int,
    future: int,
) -> None:
    """Move each leader's worth towards its outcome, less the luck that all of them shared."""
    surprises = local(_SURPRISES).by_rank
    luck = 0.0
    for rank in range(leaders):
        candidate = ranked(candidates, rank)
        outcome = _play_on(weights, candidate, replies, effort, depth, seed, future)
        surprises[rank] = outcome - candidate.worth
        luck += surprises[rank] / leaders
    for rank in range(leaders):
        ranked(candidates, rank).worth += (surprises[rank] - luck) / (effort.trust + future + 1)


@inner
def _play_on(
    weights: Array,
    candidate: Candidate,
    replies: Replies,
    effort: Effort,
    depth: int,
    seed: int,
    future: int,
) -> float:
    outlook, dice = copy_of(candidate.after), local(DICE)
    seed_dice(dice, seed, future)
    if candidate.slot == NO_TAKE:
        imagine_deal(outlook, dice)
    elif replies.samples:
        follow_reply(outlook, replies, candidate.slot, future)
    else:
        restock(outlook, candidate.slot, dice)

    turn = quick_turn(weights, outlook, effort.breadth)
    outcome, weight = turn.worth, 1.0
    for _ in range(depth - 1):
        expected = turn.worth
        play_round(outlook, turn.held, turn.cell, turn.slot, dice)
        turn = quick_turn(weights, outlook, effort.breadth)
        weight *= effort.fade
        outcome += weight * (turn.worth - expected)
    return outcome
