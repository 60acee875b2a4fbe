"""What bots and the coach ask of the engine, in the readable rules' terms."""

from math import inf
from random import Random
from statistics import fmean

from catamaran.calico.engine.network.weights import FOR_POINTS, network, weights_for
from catamaran.calico.engine.rules.conversion import move_of, table_of, table_seen_in
from catamaran.calico.engine.rules.scenarios import NO_SCENARIO
from catamaran.calico.engine.search.forecast import forecast
from catamaran.calico.engine.search.halving import CANDIDATES
from catamaran.calico.engine.search.levels import COACH, STYLES
from catamaran.calico.engine.search.policy import GOALS, PLACE, TAKE, weigh_moves
from catamaran.calico.rules.options import Options
from catamaran.calico.rules.position import Phase
from catamaran.calico.rules.state import State, View
from catamaran.core.contract import CHANCE
from catamaran.core.errors import BadInput
from catamaran.core.jit.rng import SEED_BITS
from catamaran.core.jit.stack import blank
from catamaran.core.move import Move

_DECISIONS = {Phase.GOALS: GOALS, Phase.PLACE: PLACE, Phase.TAKE: TAKE}
_FUTURES, _ROUGH_FUTURES = 200, 12
_SET_UPS = 16  # sampled for a forecast from before the cats and goals are known


def choose_move(view: View, level: str, rng: Random) -> Move:
    weights, seed = weights_for(view.options), rng.getrandbits(SEED_BITS)
    table, candidates = table_seen_in(view), blank(CANDIDATES)
    return move_of(
        view, weigh_moves(weights, table, _decision(view), STYLES[level], seed, candidates)
    )


def warm_up(options: Options) -> None:
    """Compile or load all that ``choose_move`` needs."""
    state = _after_chance(State.start(options), Random(0))
    choose_move(state.view(state.turn), "medium", Random(0))


def points_by_move(view: View) -> dict[Move, float]:
    """The seat's expected final score after each legal move, if it plays on for points.

    A view always gives the same answer. The seat must be on turn.
    """
    table, candidates = table_seen_in(view), blank(CANDIDATES)
    table.scenario = NO_SCENARIO
    weigh_moves(network(FOR_POINTS), table, _decision(view), COACH, 0, candidates)
    points = dict.fromkeys(view.moves(), -inf)
    for candidate in candidates.each[: candidates.listed]:  # a placement comes once for each take
        move = move_of(view, candidate.move)
        points[move] = max(points[move], float(candidate.worth))
    return points


def expected_points(view: View, rough: bool = False) -> float:
    """The seat's expected final score, on its turn or off it, if it plays for points.

    A ``rough`` answer does not search, and samples little: it takes about a millisecond.
    """
    if view.seat is None:
        raise BadInput("a spectator has no score to expect")
    if not view.quilts[view.seat].spaces:
        return float(view.scores[view.seat])
    if view.actor == view.seat and not rough:
        return max(points_by_move(view).values())
    rng, futures = Random(0), _ROUGH_FUTURES if rough else _FUTURES
    states = [view.sample(rng)]
    if view.phase in (Phase.CAT, Phase.OFFER):
        states = [_after_set_up(states[0], rng) for _ in range(_SET_UPS)]
    elif view.actor == view.seat and view.phase is Phase.PLACE:
        futures = 1  # nothing is left to chance
    weights = network(FOR_POINTS)
    return fmean(forecast(weights, table_of(state), view.seat, futures) for state in states)


def _decision(view: View) -> int:
    if not view.moves():
        raise BadInput("it is not this seat's turn")
    return _DECISIONS[view.phase]


def _after_chance(state: State, rng: Random) -> State:
    while state.actor == CHANCE:
        state = state.play(rng.choice(state.moves()))
    return state


def _after_set_up(state: State, rng: Random) -> State:
    while state.phase in (Phase.CAT, Phase.OFFER):
        state = state.play(rng.choice(state.moves()))
    return state
