"""What a seat can expect to score, by the value alone, whoever is on turn."""

from catamaran.calico.engine.rules import information_set
from catamaran.calico.engine.rules.components import HAND, MARKET, NO_GOAL, OPEN
from catamaran.calico.engine.rules.information_set import InformationSet
from catamaran.calico.engine.rules.scenarios import NO_SCENARIO
from catamaran.calico.engine.rules.state import NO_PATCH, State, arrange_goals
from catamaran.calico.engine.search.evaluation import best_goals, best_take, greedy_turn
from catamaran.core.jit.compiled import inline, kernel
from catamaran.core.jit.rng import Rng, seed_rng
from catamaran.core.jit.stack import Array, copy_of, count, local

_BREADTH = 4


@kernel
def forecast(weights: Array, state: State, seat: int, samples: int) -> float:
    """The mean worth of its next turn, in points. The cats and its offer must be known."""
    info, rng = local(InformationSet), local(Rng)
    information_set.observe(state, seat, info)
    info.scenario = NO_SCENARIO
    if state.offered and info.quilt.goals[0] == NO_GOAL:
        offer = state.offers[seat, : state.offered]
        arrange_goals(info.quilt, offer, best_goals(weights, info, offer))
    if info.quilt.empty != OPEN and state.hands[seat, 1] == NO_PATCH:  # it has yet to take
        return best_take(weights, info)
    worth = 0.0
    for sample in range(samples):
        seed_rng(rng, 0, sample)
        sampled = copy_of(info)
        _wait_for_turn(state, seat, sampled, rng)
        worth += greedy_turn(weights, sampled, _BREADTH).worth / samples
    return worth


@inline
def _wait_for_turn(state: State, seat: int, info: InformationSet, rng: Rng) -> None:
    for held in range(HAND):
        if state.hands[seat, held] == NO_PATCH:
            info.hand[held] = information_set.draw_unseen(info, rng)
    for slot in range(MARKET):
        if state.market[slot] == NO_PATCH:
            info.market[slot] = information_set.draw_unseen(info, rng)
    if count(info.quilt.empty) > 1:  # the market no longer matters to a last turn
        information_set.opponents_take(info, (seat - state.turn) % state.players, rng)
