"""The compiled kernels restate the rules for speed. These hold them to the readable ones."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import catamaran
from catamaran.becalmed.engine.interface import FEWEST_TURNS, LOOK_AHEAD, PAIRWISE, engine_for
from catamaran.becalmed.engine.races import first_race
from catamaran.becalmed.engine.rules import (
    ending_on,
    fast_die,
    list_choices,
    rolling_from,
    scratch_for,
)
from catamaran.core.jit.compiled import kernel
from tests.support.games import becalmed_options
from tests.support.races import state_after, strait, tangle

pytestmark = pytest.mark.slow


@kernel
def compiled_choices(board, fleet, turn, die, scratch):
    return list_choices(board, fleet, turn, die, scratch)


@kernel
def compiled_die(race, yacht, roll):
    return fast_die(race, yacht, roll)


def readable_choices(engine, rolling, die):
    after = rolling.play(f"die {die}")
    if after.phase in ("sail", "freed"):
        return sorted(choice for choice, _ in engine.choices(after))
    place = engine.position(after).fleet[rolling.turn]
    rolls_again = after.last.outcome == "freed" and after.options.nought_rolls_again
    return [rolling_from(place) if rolls_again else ending_on(place)]


def assert_every_roll_agrees(options, seed):
    state, rng = catamaran.new("becalmed", **options), Random(seed)
    engine = engine_for(state.options)
    scratch = scratch_for(engine.board)
    while state.actor is not None and state.round < 40:
        if state.actor == "chance":
            fleet, turn, _ = engine.position(state)
            for die in range(7):
                count = compiled_choices(engine.board, fleet, turn, die, scratch)
                assert sorted(scratch.choices[:count]) == readable_choices(engine, state, die)
        state = state.play(rng.choice(state.moves()))


@settings(max_examples=120)
@given(becalmed_options(), st.integers(0, 99))
def test_every_roll_offers_the_same_choices(options, seed):
    assert_every_roll_agrees(options, seed)


@pytest.mark.parametrize("seed", range(5))
def test_every_roll_offers_the_same_choices_in_a_tangle(seed):
    assert_every_roll_agrees({"players": 4, "course": tangle(width=3, layers=12)}, seed)


@settings(max_examples=60)
@given(
    becalmed_options().filter(lambda options: options["course"] not in ("atlantic", "magellan")),
    st.lists(st.sampled_from([FEWEST_TURNS, PAIRWISE, LOOK_AHEAD]), min_size=4, max_size=4),
    st.integers(0, 999),
)
def test_a_compiled_race_ends_as_the_readable_one_with_the_same_dice(options, policies, seed):
    state = catamaran.new("becalmed", **options)
    engine = engine_for(state.options)
    tally = engine.simulate(state, policies, 1, seed)
    while state.actor is not None:
        if state.actor == "chance":
            move = f"die {compiled_die(first_race(seed), state.turn, state.rolls[state.turn])}"
        else:
            move = engine.best_move(state, policies[state.actor])
        state = state.play(move)
    assert (tally.winners, tally.total_rounds) == ({state.winners: 1}, state.round)


def test_a_compiled_race_is_drawn_by_all_after_2000_rounds():
    state = state_after("", strait(30), players=3)._replace(round=1999)
    engine = engine_for(state.options)
    tally = engine.simulate(state, [FEWEST_TURNS] * 3, 5, seed=1)
    assert (tally.winners, tally.total_rounds) == ({(0, 1, 2): 5}, 5 * 2000)


def test_the_fast_die_is_even_and_forgets_its_last_face():
    rolls = [compiled_die(race, 1, roll) for race in range(490) for roll in range(100)]
    counts = [0] * 49
    for first, second in zip(rolls[::2], rolls[1::2], strict=True):
        counts[7 * first + second] += 1
    chi_squared = sum((count - 500) ** 2 / 500 for count in counts)
    assert chi_squared < 84  # the 0.1% point for 48 degrees of freedom
