"""What the coach asks of the engine: the worths of moves, and how a quilt may end.

A *worth* is the final score to expect, with a scenario's bonus for passing and its penalties.
A view always gives the same answers.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np

from catamaran.calico.engine.network.weights import FOR_POINTS, network, weights_for
from catamaran.calico.engine.rules.components import (
    COLOUR,
    GOAL_POINTS,
    PATTERN,
    PATTERN_NUMBER,
    TURNS,
)
from catamaran.calico.engine.rules.conversion import pack_state, pack_view, unpack_move
from catamaran.calico.engine.rules.scenarios import KINDS_OF_CONDITION, NO_SCENARIO, SCENARIO_STAKES
from catamaran.calico.engine.search.halving import Candidates
from catamaran.calico.engine.search.levels import coach_level
from catamaran.calico.engine.search.policy import Level, decision_of, search_moves
from catamaran.calico.engine.simulation.playouts import PlayOut, play_out
from catamaran.calico.rules.position import Phase
from catamaran.calico.rules.state import State, View
from catamaran.core.coach import view_after
from catamaran.core.jit.stack import Array, blank
from catamaran.core.move import Move

_SET_UP = (Phase.CAT, Phase.OFFER)
_SET_UPS = 16  # sampled from before the cats and goals are known
_NEXT_TURNS = 160  # sampled for a seat that is waiting
_CHECKS, _CHECKED_TURNS = 128, 6  # play-outs of each move
_TRUST_IN_CHECK = 0.8  # against the search
_CONTENDERS = 4  # the runners-up whose checks grow with the effort
_EXACT_TURNS = 2  # the last ones, which the value plays perfectly


# Strong play does better than the play-outs. These are fitted so that a review's luck averages 0.
_GAIN = 0.2  # points a turn
_GAIN_IN_BUTTONS = 0.06  # of those; weighting play-outs would credit them to the cats
_RECOVERY = 0.65  # points of a loss, since a chance that was passed up often stays open
_TURNS_TO_RECOVER = 5


class Endings(NamedTuple):
    """Finished quilts, each a row."""

    worths: Array
    ways_met: Array
    """A column for each goal space."""
    goal_points: Array
    visits: Array
    """A column for each cat in play."""
    buttons: Array
    """A column for each colour."""
    overlooked: float
    """Points from buttons that strong play finds beyond those. The worths include them."""
    progress: Mapping[str, Array]
    """By kind of condition."""


def worth_by_move(
    view: View, effort: int = 1, among: Collection[Move] | None = None
) -> dict[Move, float]:
    """For the seat on turn: of every legal move, or of the best and those ``among`` them."""
    searched = _search(view, effort, for_points=False)
    best, *runners_up = sorted(searched, key=searched.__getitem__, reverse=True)
    wanted = [move for move in searched if among is None or move in (best, *among)]
    if not (turns := _inexact_turns(view, view.turn)):
        return {move: searched[move] for move in wanted}
    recovery = _RECOVERY * _stakes(view) * min(turns / _TURNS_TO_RECOVER, 1)

    def loss(move: Move) -> float:
        # The search barely tries a move that looks poor, and flatters the one that it chooses.
        samples = _CHECKS * (effort if move in runners_up[:_CONTENDERS] else 1)
        checked = max(_checked(view, best, samples) - _checked(view, move, samples), 0)
        seen = _TRUST_IN_CHECK * checked + (1 - _TRUST_IN_CHECK) * (searched[best] - searched[move])
        return seen * seen / (seen + recovery)  # less the recovery, but never below 0

    return {move: _checked(view, best, _CHECKS * effort) - loss(move) for move in wanted}


def points_by_move(view: View) -> Mapping[Move, float]:
    """As ``worth_by_move``, if the seat took no notice of a scenario's conditions."""
    return _search(view, 1, for_points=True) if view.options.scenario else worth_by_move(view)


def expected_worth(view: View, seat: int) -> float:
    """Of the view's own seat, on its turn or off it."""
    if view.actor == seat:
        return max(worth_by_move(view, among=()).values())
    return _mean_worth(view, seat, 1, _NEXT_TURNS)


def endings(view: View, seat: int, samples: int) -> Endings:
    """How the quilt of the view's own seat may end. The cats must have been drawn."""
    ends = _play_outs(view, seat, TURNS, samples)
    quilts, overlooked = ends["quilt"], _GAIN_IN_BUTTONS * _inexact_turns(view, seat)
    patterns = [[PATTERN_NUMBER[pattern] for pattern in card.patterns] for card in view.cats]
    return Endings(
        worths=ends["worth"] + overlooked,
        ways_met=quilts["ways_met"],
        goal_points=GOAL_POINTS[quilts["goals"], quilts["ways_met"]],
        visits=quilts["tokens"][:, PATTERN][:, patterns].sum(axis=2),
        buttons=quilts["tokens"][:, COLOUR],
        overlooked=overlooked,
        progress=dict(zip(KINDS_OF_CONDITION, ends["progress"].T, strict=True)),
    )


@lru_cache(maxsize=8)  # a decision is valued, graded and explained
def _search(view: View, effort: int, *, for_points: bool) -> Mapping[Move, float]:
    return searched_worths(view, coach_level(effort), for_points=for_points)


def searched_worths(view: View, level: Level, *, for_points: bool = False) -> dict[Move, float]:
    """As a level's search leaves them, unchecked."""
    packed, candidates = pack_view(view), blank(Candidates)
    weights = network(FOR_POINTS) if for_points else weights_for(view.options)
    packed.scenario = NO_SCENARIO if for_points else packed.scenario
    search_moves(weights, packed, decision_of(view), level, 0, candidates)
    worths = dict.fromkeys(view.moves(), -inf)
    for candidate in candidates.each[: candidates.listed]:  # a placement comes once for each take
        move = unpack_move(view, candidate.move)
        worths[move] = max(worths[move], float(candidate.worth))
    return worths


@lru_cache(maxsize=64)
def _checked(view: View, move: Move, samples: int) -> float:
    return _mean_worth(view_after(view, move), view.turn, _CHECKED_TURNS, samples)


def _mean_worth(view: View, seat: int, turns: int, samples: int) -> float:
    mean = float(_play_outs(view, seat, turns, samples)["worth"].mean())
    return mean + _GAIN * _stakes(view) * _inexact_turns(view, seat)


def _stakes(view: View) -> int:
    return SCENARIO_STAKES if view.options.scenario else 1


def _inexact_turns(view: View, seat: int) -> int:
    return max(len(view.quilts[seat].spaces) - _EXACT_TURNS, 0)


def _play_outs(view: View, seat: int, turns: int, samples: int) -> Array:
    rng, ends = Random(0), np.zeros(samples, PlayOut.dtype)
    state, weights = view.sample(rng), weights_for(view.options)
    for seed, part in enumerate(np.array_split(ends, _SET_UPS if view.phase in _SET_UP else 1)):
        play_out(weights, pack_state(set_up(state, rng)), seat, turns, seed + 1, part)
    return ends


def set_up(state: State, rng: Random, phases: tuple[Phase, ...] = _SET_UP) -> State:
    """The state once those phases have been played at random."""
    while state.phase in phases:
        state = state.play(rng.choice(state.moves()))
    return state
