"""All that the rest of the package asks of the engine, in the readable rules' terms."""

from math import inf
from random import Random
from statistics import fmean

from catamaran.calico.engine.network.weights import FOR_POINTS, network, weights_for
from catamaran.calico.engine.rules.conversion import pack_state, pack_view, unpack_move
from catamaran.calico.engine.rules.scenarios import NO_SCENARIO
from catamaran.calico.engine.rules.state import State as Packed
from catamaran.calico.engine.search.forecast import forecast
from catamaran.calico.engine.search.halving import Candidates
from catamaran.calico.engine.search.levels import COACH, LEVELS
from catamaran.calico.engine.search.policy import GOALS, PLACE, TAKE, search_moves
from catamaran.calico.engine.simulation.batches import run_games
from catamaran.calico.engine.training.schedule import Results
from catamaran.calico.engine.training.trainer import Trainer, rounds_for
from catamaran.calico.rules.options import Options
from catamaran.calico.rules.position import Phase
from catamaran.calico.rules.state import State, View
from catamaran.core.errors import BadInput
from catamaran.core.jit.rng import SEED_BITS
from catamaran.core.jit.stack import blank
from catamaran.core.move import Move

__all__ = [
    "Results",
    "Trainer",
    "choose_move",
    "choose_packed",
    "expected_points",
    "points_by_move",
    "rounds_for",
    "run_games",
    "warm_up",
]

_DECISIONS = {Phase.GOALS: GOALS, Phase.PLACE: PLACE, Phase.TAKE: TAKE}
_SAMPLES, _ROUGH_SAMPLES = 200, 12
_SET_UP = (Phase.CAT, Phase.OFFER)
_SET_UPS = 16  # sampled for a forecast from before the cats and goals are known


def choose_move(view: View, level: str, rng: Random) -> Move:
    seed = rng.getrandbits(SEED_BITS)
    return unpack_move(
        view, choose_packed(view.options, pack_view(view), _decision(view), level, seed)
    )


def choose_packed(options: Options, packed: Packed, decision: int, level: str, seed: int) -> int:
    """``choose_move`` in the kernels' terms, for the vector environment."""
    weights, candidates = weights_for(options), blank(Candidates)
    return search_moves(weights, packed, decision, LEVELS[level], seed, candidates)


def warm_up(options: Options) -> None:
    """Compile or load all that ``choose_move`` needs."""
    state = _at_random(State.start(options), (*_SET_UP, Phase.DRAW), Random(0))
    choose_move(state.view(state.turn), "medium", Random(0))


def points_by_move(view: View) -> dict[Move, float]:
    """The seat's expected final score after each legal move, if it plays on for points.

    A view always gives the same answer. The seat must be on turn.
    """
    packed, candidates = pack_view(view), blank(Candidates)
    packed.scenario = NO_SCENARIO
    search_moves(network(FOR_POINTS), packed, _decision(view), COACH, 0, candidates)
    points = dict.fromkeys(view.moves(), -inf)
    for candidate in candidates.each[: candidates.listed]:  # a placement comes once for each take
        move = unpack_move(view, candidate.move)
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
    rng, samples = Random(0), _ROUGH_SAMPLES if rough else _SAMPLES
    states = [view.sample(rng)]
    if view.phase in _SET_UP:
        states = [_at_random(states[0], _SET_UP, rng) for _ in range(_SET_UPS)]
    elif view.actor == view.seat and view.phase is Phase.PLACE:
        samples = 1  # nothing is left to chance
    weights = network(FOR_POINTS)
    return fmean(forecast(weights, pack_state(state), view.seat, samples) for state in states)


def _decision(view: View) -> int:
    if not view.moves():
        raise BadInput("it is not this seat's turn")
    return _DECISIONS[view.phase]


def _at_random(state: State, phases: tuple[Phase, ...], rng: Random) -> State:
    """The state once those phases have been played at random."""
    while state.phase in phases:
        state = state.play(rng.choice(state.moves()))
    return state
