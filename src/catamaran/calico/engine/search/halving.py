"""Search by successive halving.

A rollout samples the unseen patches, and plays a few turns on by the value. The best moves all get
the same rollouts, and the worse half drop out after each round.
"""

import numpy as np

from catamaran.calico.engine.features.position import NO_TAKE
from catamaran.calico.engine.rules import information_set
from catamaran.calico.engine.rules.components import MARKET
from catamaran.calico.engine.rules.information_set import InformationSet
from catamaran.calico.engine.search.evaluation import MOST_PLACEMENTS, greedy_turn
from catamaran.calico.engine.search.opponent_model import Replies, follow_reply
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.rng import Rng, seed_rng
from catamaran.core.jit.stack import Array, Struct, copy_of, count, field, local

MOST_CANDIDATES = MOST_PLACEMENTS * MARKET


class Budget(Struct):
    """How hard to search. It counts work and not time, so that a seed repeats."""

    turns: int = field(np.int64)  # simulated for one decision
    depth: int = field(np.int64)  # turns in a rollout of the first round; each round adds one
    most_depth: int = field(np.int64)
    breadth: int = field(np.int64)  # placements tried on each of them
    shortlist: int = field(np.int64)  # moves that enter the first round
    margin: float = field(np.float64)  # how far behind the best those may be
    prior: float = field(np.float64)  # the value's own estimate counts as so many rollouts
    decay: float = field(np.float64)  # the weight of each further turn of a rollout
    replies: int = field(np.int64)  # opponents' turns sampled for each take


class Candidate(Struct):
    after: InformationSet = field(InformationSet.dtype)  # after the take, and before the refill
    slot: int = field(np.int64)
    move: int = field(np.int64)
    worth: float = field(np.float64)
    bonus: float = field(np.float64)  # for blocking, and the level's discount and noise
    residual: float = field(np.float64)  # its latest rollout's outcome, less its worth


class Candidates(Struct):
    listed: int = field(np.int64)
    each: Array = field(Candidate.dtype, MOST_CANDIDATES)
    ranking: Array = field(np.int16, MOST_CANDIDATES)


@inline
def ranked(candidates: Candidates, rank: int) -> Candidate:
    candidate: Candidate = candidates.each[candidates.ranking[rank]]
    return candidate


@inline
def _priority(candidates: Candidates, rank: int) -> float:
    return ranked(candidates, rank).worth + ranked(candidates, rank).bonus


@inner
def _rank(candidates: Candidates, leaders: int) -> None:
    ranking = candidates.ranking
    for start in range(1, leaders):
        for rank in range(start, 0, -1):
            if _priority(candidates, rank) > _priority(candidates, rank - 1):
                ranking[rank], ranking[rank - 1] = ranking[rank - 1], ranking[rank]


@inner
def search(
    weights: Array, candidates: Candidates, replies: Replies, budget: Budget, turns: int, seed: int
) -> None:
    """Refine the worths of the best candidates with so many simulated turns, and rank them all."""
    for rank in range(candidates.listed):
        candidates.ranking[rank] = rank
    _rank(candidates, candidates.listed)
    horizon = min(budget.most_depth, count(ranked(candidates, 0).after.quilt.empty) - 1)
    if horizon < 1:  # nothing is searched, or the worths are exact
        return

    leaders = _in_contention(candidates, min(candidates.listed, budget.shortlist), budget.margin)
    depth, played = min(budget.depth, horizon), 0
    while leaders > 1:
        rounds = _halvings(leaders)
        depth = horizon if rounds == 1 else depth
        for _ in range(turns // (rounds * leaders * depth)):
            _roll_out_leaders(weights, candidates, leaders, replies, budget, depth, seed, played)
            played += 1
        turns -= turns // rounds
        _rank(candidates, leaders)
        leaders = _in_contention(candidates, (leaders + 1) // 2, budget.margin)
        depth = min(depth + 1, horizon)


@inline
def _in_contention(candidates: Candidates, leaders: int, margin: float) -> int:
    """How many of the leaders go on: none that is far behind, and none if all make one move."""
    while leaders > 1 and _priority(candidates, leaders - 1) < _priority(candidates, 0) - margin:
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


@inline
def _roll_out_leaders(
    weights: Array,
    candidates: Candidates,
    leaders: int,
    replies: Replies,
    budget: Budget,
    depth: int,
    seed: int,
    rollout: int,
) -> None:
    """Move each leader's worth towards its outcome, less the mean over all the leaders."""
    mean_residual = 0.0
    for rank in range(leaders):
        candidate = ranked(candidates, rank)
        outcome = _roll_out(weights, candidate, replies, budget, depth, seed, rollout)
        candidate.residual = outcome - candidate.worth
        mean_residual += candidate.residual / leaders
    for rank in range(leaders):
        candidate = ranked(candidates, rank)
        candidate.worth += (candidate.residual - mean_residual) / (budget.prior + rollout + 1)


@inner
def _roll_out(
    weights: Array,
    candidate: Candidate,
    replies: Replies,
    budget: Budget,
    depth: int,
    seed: int,
    rollout: int,
) -> float:
    info, rng = copy_of(candidate.after), local(Rng)
    seed_rng(rng, seed, rollout)
    if candidate.slot == NO_TAKE:
        information_set.sample_deal(info, rng)
    elif replies.samples:
        follow_reply(info, replies, candidate.slot, rollout)
    else:
        information_set.restock(info, candidate.slot, rng)

    turn = greedy_turn(weights, info, budget.breadth)
    outcome, weight = turn.worth, 1.0
    for _ in range(depth - 1):
        expected = turn.worth
        information_set.play_round(info, turn.held, turn.cell, turn.slot, rng)
        turn = greedy_turn(weights, info, budget.breadth)
        weight *= budget.decay
        outcome += weight * (turn.worth - expected)
    return outcome
