from random import Random

import pytest

import catamaran
from catamaran.becalmed.coach.odds import shares
from catamaran.becalmed.engine.interface import FEWEST_TURNS, PAIRWISE, engine_for
from catamaran.core.contract import WarmsUp
from tests.support.races import finish, state_after, strait, tangle


def choice(level, state):
    return catamaran.bot("becalmed", level).choose(state.view(state.actor), Random(1))


def test_easy_sails_furthest_and_medium_keeps_off_the_whales():
    state = state_after("4 s4 0 1", strait(white=["s5"]))
    assert [choice(level, state) for level in ("easy", "medium")] == ["sail s5", "sail s3"]


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "medium", "hard", "master"])
def test_every_bot_takes_the_wind_and_the_six(level):
    assert choice(level, state_after("2 s2", strait(purple=["s2"]))) == "roll"
    assert choice(level, state_after("2 s2 0 6", strait(white=["s2"]))) == "sail s8"


@pytest.mark.slow
def test_hard_goes_astern_for_the_wind():
    state = state_after("4 s4 0 1", strait(purple=["s3"]))
    assert [choice(level, state) for level in ("medium", "hard")] == ["sail s5", "sail s3"]


@pytest.mark.slow
def test_hard_knows_its_expected_turns():
    # One spot from home takes any roll but a nought.
    engine = engine_for(state_after("", strait(4)).options)
    assert engine.turns[engine.numbers["s4"]] == pytest.approx(7 / 6)


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 4])
def test_master_lands_among_whales_to_block_where_hard_will_not(players):
    state = state_after(
        "6 s6 4 s4 " + "0 " * (players - 2) + "1", strait(11, white=["s7"]), players=players
    )
    assert [choice(level, state) for level in ("hard", "master")] == ["sail s5", "sail s7"]


@pytest.mark.slow
def test_master_makes_for_home_even_when_it_cannot_lose():
    lanes = {"red": strait(12)["lanes"]["red"], "green": [f"g{n}" for n in range(90)]}
    assert choice("master", state_after("4 s4 0 2", {"lanes": lanes})) == "sail s6"


@pytest.mark.parametrize(("weaker", "stronger"), [("random", "easy"), ("easy", "medium")])
def test_the_simple_bots_are_a_ladder(weaker, stronger):
    rng, start, won = Random(1), catamaran.new("becalmed"), 0
    bots = [catamaran.bot("becalmed", level) for level in (stronger, weaker)]
    for race in range(1000):
        seat = race % 2

        def choose(state, seat=seat):
            return bots[state.actor != seat].choose(state.view(state.actor), rng)

        winners = finish(start, choose, rng).winners
        won += (seat in winners) / len(winners)
    assert won / 1000 > 0.52


def share_against_hard(races, policy=None, **options):
    start = catamaran.new("becalmed", **options)
    engine, seats = engine_for(start.options), range(start.options.players)
    policy = policy or engine.best_policy(start.options)
    total = 0
    for seat in seats:
        policies = [policy if each == seat else FEWEST_TURNS for each in seats]
        tally = engine.simulate(start, policies, races // len(seats), seed=seat)
        total += shares(tally.endings, len(seats))[seat]
    return total / len(seats)


@pytest.mark.slow
def test_master_beats_hard_and_by_more_on_magellan():
    atlantic = share_against_hard(40_000)
    assert atlantic == pytest.approx(0.55, abs=0.01)
    assert share_against_hard(20_000, course="magellan") > atlantic + 0.02


@pytest.mark.slow
def test_pairwise_values_beat_three_hard_bots():
    assert share_against_hard(50_000, PAIRWISE, players=4) > 0.27


@pytest.mark.slow
def test_looking_ahead_beats_hard_with_two_yachts_each():
    options = {"course": "fastnet", "yachts": "two-each", "both_must_finish": True}
    assert share_against_hard(1_500, **options) > 0.55


@pytest.mark.slow
@pytest.mark.parametrize("course", [strait(1995), tangle(1500, 1), tangle(20, 40)], ids=len)
def test_masters_finish_a_race_on_the_largest_courses(course):
    master = catamaran.bot("becalmed", "master")
    assert isinstance(master, WarmsUp)
    master.warm_up(catamaran.new("becalmed", course=course).view(0))
    record = catamaran.play("becalmed", [master, "easy"], seed=1, course=course)
    assert max(record.state.scores) == 1
