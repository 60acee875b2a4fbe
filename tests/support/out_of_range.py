"""Shows that bounds checks are on, deep inside the kernels. Only test_bounds_checks.py runs it."""

import pytest

import catamaran
from catamaran.becalmed.engine.interface import FEWEST_TURNS, engine_for
from catamaran.becalmed.engine.races import run_races
from catamaran.calico.engine.network.weights import FOR_POINTS, network
from catamaran.calico.engine.rules.conversion import pack_state
from catamaran.calico.engine.search.halving import Candidates
from catamaran.calico.engine.search.levels import LEVELS
from catamaran.calico.engine.search.policy import PLACE, search_moves
from catamaran.core.jit.stack import blank


def test_calico():
    state = catamaran.new("calico", beginner=True)
    while state.actor == "chance":
        state = state.play(state.moves()[0])
    weights, sound, odd_goal = network(FOR_POINTS), pack_state(state), pack_state(state)
    odd_goal.quilts[0].goals[0] = 7
    for arguments in ((weights, odd_goal), (weights[:100], sound)):
        with pytest.raises(IndexError):
            search_moves(*arguments, PLACE, LEVELS["medium"], 1, blank(Candidates))


def test_becalmed():
    state = catamaran.new("becalmed")
    engine = engine_for(state.options)
    race = engine.race(state.options, FEWEST_TURNS)._replace(turns=engine.turns[:3])
    with pytest.raises(IndexError):
        run_races(race, engine.position(state), [FEWEST_TURNS] * 2, 1, seed=1, most_work=10**6)
