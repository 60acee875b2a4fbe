import json
from collections import Counter
from math import sqrt
from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import catamaran
from catamaran.becalmed import odds
from catamaran.becalmed.coach.odds import chances_after_each_move
from catamaran.becalmed.engine import cache, interface
from catamaran.becalmed.engine.interface import PAIRWISE
from catamaran.becalmed.engine.solver import solve
from tests.support.games import small_courses
from tests.support.races import finish, fork, state_after, states_of_a_race, strait, tangle

pytestmark = pytest.mark.slow

SOLVED = json.loads(Path(__file__).with_name("odds.json").read_text(encoding="utf-8"))
MASTER = catamaran.bot("becalmed", "master")


def masters_move(state):
    return MASTER.choose(state.view(state.actor), None)


def assert_sampled_from(chances, counts):
    races = sum(counts)
    for chance, count in zip(chances, counts, strict=True):
        assert abs(count / races - chance) <= 3.3 * sqrt(chance * (1 - chance) / races) + 1e-9


@pytest.mark.parametrize("case", SOLVED, ids=lambda case: case["options"]["course"]["name"])
def test_worked_odds(case):
    found = odds(catamaran.new("becalmed", **case["options"]))
    assert found.for_seat(0) == pytest.approx(case["win_draw_loss"], abs=1e-8)
    assert (found.exact, found.margin) == (True, 0)


def test_atlantic_red_against_green():
    chances = odds(catamaran.new("becalmed")).for_seat(0)
    assert [f"{chance:.3%}" for chance in chances] == ["47.086%", "6.305%", "46.608%"]


@settings(max_examples=25)
@given(small_courses(), st.booleans(), st.booleans(), st.sampled_from(["red-green", "blue-yellow"]))
def test_solved_odds_are_the_mean_of_the_dice_and_the_best_of_the_moves(course, nought, pod, pair):
    options = {"course": course, "nought_rolls_again": nought, "one_whale_pod": pod, "yachts": pair}
    for state in states_of_a_race(["random"] * 2, seed=1, **options)[:60]:
        seat = state.yacht.seat
        now = odds(state).for_seat(seat)
        then = np.array([odds(state.play(move)).for_seat(seat) for move in state.moves()])
        if state.actor == "chance":
            assert now == pytest.approx(then.mean(axis=0), abs=1e-7)
        else:
            assert now.win - now.loss == pytest.approx(max(then[:, 0] - then[:, 2]), abs=1e-7)


def test_races_between_masters_land_on_the_solved_odds():
    start, rng = state_after("", fork()), Random(1)
    ends = Counter(finish(start, masters_move, rng).winners for _ in range(10_000))
    assert_sampled_from(odds(start).for_seat(0), [ends[0,], ends[0, 1], ends[1,]])


def test_a_yacht_that_cannot_win_stalls_for_the_draw():
    """While red lies among whales, the one pod keeps green from its only way home."""
    field, bar = [f"w{n}" for n in range(14)], [f"b{n}" for n in range(6)]
    red = ["red-start", *field, *(f"s{n}" for n in range(60)), "berth"]
    course = {"lanes": {"red": red, "green": ["green-start", *bar, "berth"]}, "white": field + bar}
    start = state_after("", course, one_whale_pod=True)
    found = odds(start)
    assert found.exact
    assert found.draw == pytest.approx(6 / 7 / (1 - 1 / 49), abs=1e-4)  # red is first onto white
    engine = interface.engine_for(start.options)
    ends = Counter(engine.simulate(start, [PAIRWISE] * 2, 400, 1).winners)
    assert_sampled_from(found.for_seat(0), [ends[0,], ends[0, 1], ends[1,]])


def test_a_finished_race_is_certain():
    found = odds(state_after("0 5 finish 5 finish", strait(4), players=3))
    assert (found.win, found.draw, found.exact) == ((0, 0, 0), 1, True)
    assert [found.for_seat(seat) for seat in (0, 1)] == [(0, 0, 1), (0, 1, 0)]


def test_estimates_hold_the_true_odds_within_their_margin():
    # Red is home, and each of three rivals draws level with a 5 or a 6.
    found = odds(state_after("5 finish", strait(4), players=4))
    assert (found.exact, found.races) == (False, 20_000)
    assert found.win[1:] == (0, 0, 0)
    assert abs(found.win[0] - (5 / 7) ** 3) < found.margin < 0.007
    assert sum(found.win) + found.draw == pytest.approx(1)


def test_estimates_repeat_with_their_seed():
    state = catamaran.new("becalmed", players=3, course="fastnet")
    assert odds(state, races=500) == odds(state.view(None), races=500)
    assert odds(state, races=500) != odds(state, races=500, seed=1)


def test_four_yacht_odds_are_calibrated():
    rng, start = Random(1), catamaran.new("becalmed", players=4, course="fastnet")
    forecasts = [[] for _ in range(4)]
    for number in range(800):
        state = start
        for _ in range(rng.randrange(70)):
            if state.actor is not None:
                by_chance = state.actor == "chance"
                state = state.play(rng.choice(state.moves()) if by_chance else masters_move(state))
        winners = finish(state, masters_move, rng).winners
        for seat, chance in enumerate(odds(state, races=300, seed=number).win):
            forecasts[min(3, int(chance * 4))].append((chance, winners == (seat,)))
    for band in forecasts:
        error = sum(won - chance for chance, won in band)
        assert len(band) > 30
        assert abs(error) < 3.3 * sqrt(sum(chance * (1 - chance) for chance, _ in band))


def test_a_course_too_large_to_solve_is_estimated_and_says_so():
    found = odds(state_after("", strait(1995)), races=2_000)
    assert (found.exact, found.too_large) == (False, True)
    assert 0 < found.races < 2_000  # a long course runs fewer races, not for longer
    assert abs(found.win[0] - found.win[1]) < 3 * found.margin


def test_the_solver_gives_up_when_its_work_is_spent():
    engine = interface.engine_for(catamaran.new("becalmed", course="fastnet").options)
    assert not solve(engine.board, engine.solo, engine.turns, most_work=5e6).size


def test_a_thousand_choices_share_out_the_coachs_races():
    view = state_after("2", tangle(width=1000, layers=1), players=4).view(0)
    assert len(chances_after_each_move(view, races=100)) == 1000


@pytest.mark.parametrize("players", [2, 4])
def test_the_coach_sees_that_sailing_home_beats_sailing_astern(players):
    state = state_after("6 s6 " + "0 " * (players - 1) + "3", strait(8), players=players)
    chances = chances_after_each_move(state.view(0))
    assert chances["sail finish"] == pytest.approx((1, 0, 0))
    assert chances["sail s3"].loss > 0.1
    assert sum(chances["sail s3"]) == pytest.approx(1)


def test_odds_refuse_another_game():
    with pytest.raises(catamaran.BadInput, match="Becalmed"):
        odds(catamaran.new("calico"))


class TestCache:
    @pytest.fixture(autouse=True)
    def folder(self, tmp_path, monkeypatch):
        odds(state_after("", fork()))  # compile into the usual cache first
        monkeypatch.setenv("CATAMARAN_CACHE_DIR", str(tmp_path))
        self.solves = []
        monkeypatch.setattr(interface, "solve", lambda *a: self.solves.append(1) or solve(*a))
        return tmp_path / "solved"

    def odds_afresh(self, course=None, **rules):
        interface._engine.cache_clear()
        return odds(state_after("", course or fork(), **rules))

    def test_a_course_is_solved_once_for_each_set_of_rules(self):
        first = self.odds_afresh()
        assert self.odds_afresh(fork() | {"name": "Renamed"}) == first
        assert len(self.solves) == 1
        assert self.odds_afresh(nought_rolls_again=True) != first
        assert len(self.solves) == 2

    @pytest.mark.parametrize(
        "damage",
        [lambda _: b"", lambda data: data[:-16], lambda data: data[:999] + b"?" + data[1000:]],
    )
    def test_a_damaged_file_is_rebuilt(self, folder, damage):
        first = self.odds_afresh()
        (file,) = folder.iterdir()
        whole = file.read_bytes()
        file.write_bytes(damage(whole))
        assert self.odds_afresh() == first
        assert file.read_bytes() == whole

    def test_a_folder_that_cannot_be_written_only_costs_a_solve(self, folder):
        folder.write_text("a file is in the way", encoding="utf-8")
        assert self.odds_afresh().exact

    def test_old_files_make_way(self, folder, monkeypatch):
        monkeypatch.setattr(cache, "MOST_BYTES", 10_000)
        self.odds_afresh()
        self.odds_afresh(one_whale_pod=True)
        assert len(list(folder.iterdir())) == 1
