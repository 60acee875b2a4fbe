"""What the coach says of a move: a best one's merits, or what another lacks beside the best."""

from collections.abc import Mapping
from math import isclose
from typing import Final

from catamaran.becalmed.coach.causes import Kind, cause, options_in
from catamaran.becalmed.coach.next_roll import next_roll
from catamaran.becalmed.coach.odds import Chances
from catamaran.becalmed.coach.phrases import (
    LANDINGS,
    attraction,
    percentages,
    phrases,
    rolls,
)
from catamaran.becalmed.courses.course import CALM, WHALES, Special
from catamaran.becalmed.courses.routes import FINISH, Sail
from catamaran.becalmed.rules.state import State
from catamaran.becalmed.rules.yachts import finishers
from catamaran.core.move import Move
from catamaran.core.text import listed

LEVEL: Final = 0.002
"""Moves whose worths are this close are as good as each other."""
MOST_MERITS: Final = 2
SETTLED: Final = 0.99

_PRICES: Final[dict[Special | None, str]] = {WHALES: "the wait", CALM: "the missed turn"}
_HOME: Final = Sail(FINISH)


def only_move(state: State, move: Move) -> str:
    course, yacht = state.options.course, state.yacht
    if move == _HOME:
        return _arrival(state)
    if isinstance(move, Sail):
        landing = LANDINGS.get(course.specials.get(move.spot))
        return f"is the only move, and {landing}" if landing else "is the only move"
    if yacht.condition == "held":
        return "needs a 0 or a 6 to escape the whales"
    finish = next_roll(course, yacht.spot).finish
    return f"is within reach of home with {rolls(finish)}" if finish else "is the only move"


def reason(state: State, move: Move, chances: Mapping[Move, Chances]) -> str:
    best, *_ = ranked = sorted(chances, key=lambda each: -chances[each].worth)
    if (loss := chances[best].worth - chances[move].worth) > LEVEL:
        return _shortcoming(state, move, best, loss)[0]
    if move == _HOME:
        return _arrival(state)
    gaps = {other: chances[move].worth - chances[other].worth for other in ranked}
    if worse := {other: gap for other, gap in gaps.items() if gap > LEVEL}:
        return _merits(state, move, worse)
    if abs(worth := chances[move].worth) > SETTLED:
        return f"hardly matters in a race that is all but {'won' if worth > 0 else 'lost'}"
    return "is as good as any other move"


def why(state: State, move: Move, best: Move, loss: float, chances: Mapping[Move, Chances]) -> str:
    """A whole sentence, for a move that loses more than ``LEVEL``."""
    fault, figures = _shortcoming(state, move, best, loss)
    return f"{_change(chances[best], chances[move], loss)}: {state.yacht.colour} {fault}{figures}."


def _change(best: Chances, played: Chances, loss: float) -> str:
    if not isclose(best.worth - played.worth, loss):  # the loss comes from a longer search
        played = Chances(max(best.win - loss / 2, 0), best.draw, min(best.loss + loss / 2, 1))
    if best.win - played.win >= loss / 4:
        before, after = percentages(best.win, played.win)
        return f"Your chance of winning falls from {before} to {after}"
    before, after = percentages(best.loss, played.loss)  # it is a draw that was given up
    return f"Your chance of losing rises from {before} to {after}"


def _shortcoming(state: State, move: Move, best: Move, loss: float) -> tuple[str, str]:
    """The fault, after whatever made the move tempting; and its figures."""
    pair = options_in(state)[best], options_in(state)[move]
    _, fault, figures = phrases(state, *pair, cause(state, *pair, loss))
    return f"{tempting}, but {fault}" if (tempting := attraction(*pair)) else fault, figures


def _merits(state: State, move: Move, gaps: Mapping[Move, float]) -> str:
    """Over the nearest moves first. If it lands on a hazard that they avoid, it owns up to that."""
    options = options_in(state)
    own, merits = options[move], dict[Kind, str]()
    for other, gap in gaps.items():
        found = cause(state, own, options[other], gap)
        is_obvious = found.kind is Kind.DISTANCE and options[other].gain < 0
        if not (merits and (is_obvious or found.kind in (Kind.POSITION, Kind.TRIALS))):
            merits.setdefault(found.kind, phrases(state, own, options[other], found).merit)
    said = listed([*merits.values()][:MOST_MERITS])
    if own.special in _PRICES and any(options[other].special not in _PRICES for other in gaps):
        return f"{said}, which is worth {_PRICES[own.special]}"
    return said


def _arrival(state: State) -> str:
    after = state.play(_HOME)
    if after.actor is None and state.yacht.seat in after.winners:
        return f"reaches harbour and {'wins' if len(after.winners) == 1 else 'draws'}"
    if state.yacht.seat in finishers(state.options, after.yachts):
        return "reaches harbour, which secures at least a draw"
    return "reaches harbour"
