"""What the engine estimates for three or four yachts: delays, weights and luck."""

from random import Random

import numpy as np
import pytest

import catamaran
from catamaran.becalmed.engine.delays import expected_delays
from catamaran.becalmed.engine.interface import LOOK_AHEAD, engine_for
from catamaran.becalmed.engine.rules import scratch_for
from catamaran.becalmed.engine.search import choice_and_luck
from catamaran.core.jit.compiled import kernel
from tests.support.races import finish, state_after, strait

pytestmark = pytest.mark.slow

NARROWS = strait(12, white=["s3", "s7"], orange=["s5"], purple=["s9"])


def test_delays_are_the_turns_that_hard_bots_lose_in_the_readable_race():
    start, rng = state_after("3 s3", NARROWS), Random(1)  # red lies among whales, in green's way
    engine, hard = engine_for(start.options), catamaran.bot("becalmed", "hard")

    def last_round(state):
        """Each yacht's expected round of finishing, if it were alone from now on."""
        played = [state.round] * 2 if state.actor is None else [1, 0]
        return played + engine.turns[engine.position(state).fleet]

    ends = [
        finish(start, lambda state: hard.choose(state.view(state.actor), rng), rng)
        for _ in range(3_000)
    ]
    lost = np.array([last_round(end) for end in ends]) - last_round(start)
    fleet, turn, _ = engine.position(start)
    delay = expected_delays(engine.board, engine.solo, engine.turns)[(*fleet, turn)]
    assert delay.imag > 1
    errors = lost.mean(axis=0) - (delay.real, delay.imag)
    assert (abs(errors) < 3.3 * lost.std(axis=0) / np.sqrt(len(lost))).all()


def test_a_block_costs_more_in_a_fleet_of_four_than_in_a_duel():
    def cost_of_a_block(players):
        """Green's weight just past red, which lies among whales, over its weight just behind."""
        options = state_after("", NARROWS, players=players).options
        engine = engine_for(options)
        red = engine.board.landing[engine.numbers["s3"]]
        green = [engine.numbers["s4"], engine.numbers["s2"]]
        past, behind = engine.weights(options)[red, green, 1, 1]
        return past / behind

    assert cost_of_a_block(4) > cost_of_a_block(2) > 1


@kernel
def compiled_luck(race, fleet, turn, die, seat, scratch):
    return choice_and_luck(race, fleet, turn, die, seat, scratch)[1]


@pytest.mark.parametrize("seat", [0, 3])
def test_the_luck_of_a_roll_averages_zero(seat):
    state = state_after("2 s2 4 s4 6 s6", NARROWS, players=4)
    engine = engine_for(state.options)
    race, scratch = engine.race(state.options, LOOK_AHEAD), scratch_for(engine.board)
    fleet, turn, _ = engine.position(state)
    luck = [compiled_luck(race, fleet, turn, die, seat, scratch) for die in range(7)]
    assert max(luck) > 0.001
    assert sum(luck) == pytest.approx(0, abs=1e-12)
