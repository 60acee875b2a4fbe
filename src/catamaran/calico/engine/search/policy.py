"""One decision of a level that uses the value: list the moves, weigh them, and search.

A move is a number: a row of ``ARRANGEMENTS``, ``held * CELLS + cell``, or a slot.
"""

import numpy as np

from catamaran.calico.engine.features.position import NO_TAKE
from catamaran.calico.engine.rules.bitboards import CELLS, first
from catamaran.calico.engine.rules.components import HAND, MARKET
from catamaran.calico.engine.rules.information_set import OUTLOOK, Outlook, look_from
from catamaran.calico.engine.rules.quilt import sew
from catamaran.calico.engine.rules.scenarios import NO_SCENARIO
from catamaran.calico.engine.rules.state import Table, arrange_goals, arrangements_of
from catamaran.calico.engine.search.evaluation import judge_goals, judge_takes, quick_turn
from catamaran.calico.engine.search.halving import (
    EFFORT,
    Candidate,
    Candidates,
    Effort,
    ranked,
    search,
)
from catamaran.calico.engine.search.opponent_model import (
    REPLIES,
    Replies,
    forget_replies,
    imagine_replies,
    weigh_threats,
)
from catamaran.core.jit.compiled import inline, inner, kernel
from catamaran.core.jit.rng import DICE, Dice, below, fresh_seed, seed_dice
from catamaran.core.jit.stack import (
    Array,
    assign,
    copy_of,
    count,
    field,
    layout,
    local,
    position,
)

GOALS, PLACE, TAKE = range(3)  # the kinds of decision
_GLANCE = 3  # placements tried to see how the seat stands
_WHIM_STEPS = 1 << 16


class Style:
    effort: Effort = field(EFFORT)
    short_sight: float = field(np.float64)  # the share of future points that it overlooks
    whim: float = field(np.float64)  # the most points that a passing fancy adds to a move


STYLE = layout(Style)


@kernel
def weigh_moves(
    weights: Array, table: Table, decision: int, style: Style, seed: int, candidates: Candidates
) -> int:
    """``decide``, for Python."""
    dice = local(DICE)
    seed_dice(dice, seed, 0)
    return decide(weights, table, decision, style, dice, candidates)


@inner
def decide(
    weights: Array, table: Table, decision: int, style: Style, dice: Dice, candidates: Candidates
) -> int:
    """The best move for the seat on turn, by what it may know. Leaves every move's worth."""
    outlook, replies, effort = local(OUTLOOK), local(REPLIES), style.effort
    look_from(table, table.turn, outlook)
    candidates.listed = 0
    forget_replies(replies)
    if effort.replies and _can_block(outlook, decision):
        samples = effort.replies // outlook.rivals
        imagine_replies(weights, table, outlook, samples, fresh_seed(dice), replies)
        weigh_threats(replies, outlook, _own_worth(weights, outlook, decision))

    if decision == GOALS:
        _list_goals(weights, outlook, table.offers[table.turn, : table.offered], candidates)
    elif decision == PLACE:
        _list_placements(weights, outlook, replies, candidates)
    else:
        _list_takes(weights, outlook, replies, candidates)

    for index in range(candidates.listed):
        candidate = candidates.each[index]
        candidate.bonus -= style.short_sight * (candidate.worth - candidate.after.quilt.score)
        candidate.bonus += style.whim * below(dice, _WHIM_STEPS) / _WHIM_STEPS
    turns = effort.turns // 3 if decision == TAKE else effort.turns  # it has fewer to tell apart
    search(weights, candidates, replies, effort, turns, fresh_seed(dice))
    return ranked(candidates, 0).move


@inline
def _can_block(outlook: Outlook, decision: int) -> bool:
    """In a scenario, one player's success costs the others nothing."""
    take_ahead = decision == TAKE or (decision == PLACE and count(outlook.quilt.empty) > 1)
    return take_ahead and outlook.rivals > 0 and outlook.scenario == NO_SCENARIO


@inline
def _own_worth(weights: Array, outlook: Outlook, decision: int) -> float:
    if decision == TAKE:
        return max(judge_takes(weights, outlook, outlook.hand[0]))
    return quick_turn(weights, outlook, _GLANCE).worth


@inline
def _add(candidates: Candidates, outlook: Outlook, move: int, worth: float) -> Candidate:
    candidate: Candidate = candidates.each[candidates.listed]
    candidates.listed += 1
    assign(candidate.after, outlook)
    candidate.move, candidate.slot, candidate.worth, candidate.bonus = move, NO_TAKE, worth, 0
    return candidate


@inline
def _then_take(candidate: Candidate, kept: int, slot: int, replies: Replies) -> None:
    after = candidate.after
    after.hand[0], after.hand[1] = kept, after.market[slot]
    candidate.slot, candidate.bonus = slot, replies.denial[slot]


@inline
def _list_goals(weights: Array, outlook: Outlook, offer: Array, candidates: Candidates) -> None:
    for move in range(arrangements_of(len(offer))):
        candidate = _add(candidates, outlook, move, judge_goals(weights, outlook, offer, move))
        arrange_goals(candidate.after.quilt, offer, move)


@inline
def _list_takes(weights: Array, outlook: Outlook, replies: Replies, candidates: Candidates) -> None:
    kept = outlook.hand[0]
    worths = judge_takes(weights, outlook, kept)
    for slot in range(MARKET):
        _then_take(_add(candidates, outlook, slot, worths[slot]), kept, slot, replies)


@inline
def _list_placements(
    weights: Array, outlook: Outlook, replies: Replies, candidates: Candidates
) -> None:
    """Each with each take, though the take is searched afresh when its time comes."""
    for held in range(1 if outlook.hand[0] == outlook.hand[1] else HAND):
        kept, empty = outlook.hand[1 - held], outlook.quilt.empty
        while empty:
            after = copy_of(outlook)
            sew(after.quilt, outlook.hand[held], position(empty))
            worths = judge_takes(weights, after, kept)
            for slot in range(MARKET):
                candidate = _add(candidates, after, held * CELLS + position(empty), worths[slot])
                _then_take(candidate, kept, slot, replies)
            empty ^= first(empty)
