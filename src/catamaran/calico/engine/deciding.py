"""One decision of a level that uses the value: list the moves, weigh them, and search.

A move is a number: a row of ``ARRANGEMENTS``, ``held * CELLS + cell``, or a slot.
"""

import numpy as np

from catamaran.calico.engine.bitboards import CELLS, first
from catamaran.calico.engine.components import HAND, MARKET
from catamaran.calico.engine.dice import DICE, Dice, below, fresh_seed, seed_dice
from catamaran.calico.engine.inputs.position import NO_TAKE
from catamaran.calico.engine.judging import HOPELESS, judge_goals, judge_takes
from catamaran.calico.engine.native import (
    Array,
    assign,
    copy_of,
    count,
    field,
    layout,
    local,
    position,
)
from catamaran.calico.engine.outlook import OUTLOOK, Outlook, look_from
from catamaran.calico.engine.rivals import REPLIES, Replies, denial, imagine_replies
from catamaran.calico.engine.search import (
    EFFORT,
    Candidate,
    Candidates,
    Effort,
    ranked,
    search,
)
from catamaran.calico.engine.sewing import sew
from catamaran.calico.engine.table import Table, arrange_goals, arrangements_of
from catamaran.core.compiled import inline, inner, kernel

GOALS, PLACE, TAKE = range(3)  # the kinds of decision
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
    candidates.listed = replies.samples = 0
    takes_ahead = count(outlook.quilt.empty) > (decision == PLACE)
    if decision != GOALS and takes_ahead and outlook.rivals and effort.replies:
        samples = effort.replies // outlook.rivals
        imagine_replies(weights, table, outlook, samples, fresh_seed(dice), replies)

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
    turns = effort.turns // 2 if decision == TAKE else effort.turns  # it has fewer to tell apart
    search(weights, candidates, replies, effort, turns, fresh_seed(dice))
    return ranked(candidates, 0).move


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
    candidate.slot, candidate.bonus = slot, denial(replies, after, candidate.worth, slot)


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
    """Each with the take that seems best after it, which is searched afresh when its time comes."""
    for held in range(1 if outlook.hand[0] == outlook.hand[1] else HAND):
        kept, empty = outlook.hand[1 - held], outlook.quilt.empty
        while empty:
            after = copy_of(outlook)
            sew(after.quilt, outlook.hand[held], position(empty))
            worths = judge_takes(weights, after, kept)
            best, most = 0, HOPELESS
            for slot in range(MARKET):
                merit = worths[slot] + denial(replies, after, worths[slot], slot)
                if merit > most:
                    best, most = slot, merit
            candidate = _add(candidates, after, held * CELLS + position(empty), worths[best])
            _then_take(candidate, kept, best, replies)
            empty ^= first(empty)
