"""All that the rest of the package asks of the engine, in the readable rules' terms."""

from random import Random

from catamaran.calico.engine.analysis import (
    Endings,
    endings,
    expected_worth,
    points_by_move,
    set_up,
    worth_by_move,
)
from catamaran.calico.engine.network.weights import weights_for
from catamaran.calico.engine.rules.conversion import pack_view, unpack_move
from catamaran.calico.engine.rules.state import State as Packed
from catamaran.calico.engine.search.halving import Candidates
from catamaran.calico.engine.search.levels import LEVELS
from catamaran.calico.engine.search.policy import decision_of, search_moves
from catamaran.calico.engine.simulation.batches import run_games
from catamaran.calico.engine.training.schedule import Results
from catamaran.calico.engine.training.trainer import Trainer, rounds_for
from catamaran.calico.rules.options import Options
from catamaran.calico.rules.position import Phase
from catamaran.calico.rules.state import State, View
from catamaran.core.jit.rng import SEED_BITS
from catamaran.core.jit.stack import blank
from catamaran.core.move import Move

__all__ = [
    "Endings",
    "Results",
    "Trainer",
    "choose_move",
    "choose_packed",
    "endings",
    "expected_worth",
    "points_by_move",
    "rounds_for",
    "run_games",
    "warm_up",
    "worth_by_move",
]


def choose_move(view: View, level: str, rng: Random) -> Move:
    seed = rng.getrandbits(SEED_BITS)
    return unpack_move(
        view, choose_packed(view.options, pack_view(view), decision_of(view), level, seed)
    )


def choose_packed(options: Options, packed: Packed, decision: int, level: str, seed: int) -> int:
    """``choose_move`` in the kernels' terms, for the vector environment."""
    weights, candidates = weights_for(options), blank(Candidates)
    return search_moves(weights, packed, decision, LEVELS[level], seed, candidates)


def warm_up(options: Options) -> None:
    """Compile or load all that ``choose_move`` needs."""
    state = set_up(State.start(options), Random(0), (Phase.CAT, Phase.OFFER, Phase.DRAW))
    choose_move(state.view(state.turn), "medium", Random(0))
