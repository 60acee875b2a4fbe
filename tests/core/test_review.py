import json
import re
from functools import cache

import pytest

import catamaran
from catamaran.core.coach import hints
from catamaran.core.review import moments, review, summed_up
from catamaran.core.turns import turn_numbers
from catamaran.games import GAMES
from tests.support import cli

pytestmark = pytest.mark.slow


@cache
def reviewed(game):
    """Random against hard."""
    record = catamaran.play(game, ["random", "hard"], seed=5)
    return record, review(record)


@pytest.mark.parametrize("game", GAMES)
def test_every_decision_is_graded_and_none_gains(game):
    record, found = reviewed(game)
    steps = [
        (ply, step) for ply, step in enumerate(record.steps()) if step.before.actor != "chance"
    ]
    for (ply, step), decision in zip(steps, found["decisions"], strict=True):
        assert (decision["ply"], decision["seat"]) == (ply, step.before.actor)
        assert decision["move"] == step.move
        assert decision["best"] in step.before.moves()
        assert decision["loss"] >= 0
        assert (decision["loss"] == 0) == (decision["best"] == decision["move"])
        assert (decision["grade"] == "forced") == (len(step.before.moves()) == 1)
        assert decision["played"]["reason"]


@pytest.mark.parametrize("game", GAMES)
def test_the_better_player_loses_less(game):
    careless, careful = reviewed(game)[1]["accounts"]
    assert careless["loss"] > 3 * careful["loss"]
    assert careless["skill"] < careful["skill"]


@pytest.mark.parametrize("game", GAMES)
def test_the_parts_add_up_to_the_real_result(game):
    record, found = reviewed(game)
    state = record.state
    results = state.scores if game == "calico" else [2 * (s in state.winners) - 1 for s in (0, 1)]
    for account, result in zip(found["accounts"], results, strict=True):
        parts = sum(account[part] for part in ("start", "luck", "skill", "rivals"))
        assert parts == pytest.approx(result)


@pytest.mark.parametrize("game", GAMES)
def test_skill_is_minus_the_sum_of_the_losses(game):
    found = reviewed(game)[1]
    for seat, account in enumerate(found["accounts"]):
        losses = [each["loss"] for each in found["decisions"] if each["seat"] == seat]
        assert account["skill"] == -account["loss"] == pytest.approx(-sum(losses))


@pytest.mark.parametrize("game", GAMES)
def test_the_costliest_decisions_come_worst_first(game):
    found = reviewed(game)[1]
    by_loss = sorted(found["decisions"], key=lambda decision: -decision["loss"])
    assert found["costliest"] == [decision["ply"] for decision in by_loss[:3]]


def test_with_two_yachts_losses_and_luck_are_the_solvers():
    record, found = reviewed("becalmed")
    steps = list(record.steps())

    def edge(state, seat):
        win = catamaran.becalmed.odds(state).win
        return win[seat] - win[1 - seat]

    for decision in found["decisions"]:
        before, _, after = steps[decision["ply"]]
        lost = edge(before, decision["seat"]) - edge(after, decision["seat"])
        assert decision["loss"] == pytest.approx(lost, abs=1e-6)
    for seat, account in enumerate(found["accounts"]):
        rolls = (step for step in steps if step.before.actor == "chance")
        luck = sum(edge(after, seat) - edge(before, seat) for before, _, after in rolls)
        assert account["luck"] == pytest.approx(luck, abs=1e-4)


def test_a_review_made_in_parts_is_the_same():
    record, found = reviewed("becalmed")
    parts = [*list(moments(record.until(20))), *moments(record, skip=20)]
    assert summed_up(record, parts) == found


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("plies", [0, 2])
def test_a_game_that_has_hardly_begun_can_be_reviewed(game, plies):
    found = review(reviewed(game)[0].until(plies))
    assert found["costliest"] == []
    assert len(found["accounts"]) == 2


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_gives_the_best_three_with_reasons(game):
    record, found = reviewed(game)
    ply = found["costliest"][0]
    state = record.until(ply).state
    given = hints(GAMES[game].coach(), state.view(state.actor))
    assert [hint["move"] for hint in given["best"]] == [w["move"] for w in given["worths"][:3]]
    assert sorted(worth["move"] for worth in given["worths"]) == sorted(state.moves())
    assert given["best"][0]["move"] == next(
        d["best"] for d in found["decisions"] if d["ply"] == ply
    )
    assert all(hint["reason"] for hint in given["best"])


@pytest.mark.parametrize("game", GAMES)
def test_evaluate_lists_every_move_best_first_as_the_review_prices_them(game):
    record, found = reviewed(game)
    decision = next(each for each in found["decisions"] if each["ply"] == found["costliest"][0])
    state = record.until(decision["ply"]).state
    worths = dict(catamaran.evaluate(state.view(state.actor)))
    assert sorted(worths) == sorted(state.moves())
    assert list(worths.values()) == sorted(worths.values(), reverse=True)
    assert worths[decision["best"]] - worths[decision["move"]] == decision["loss"]
    assert catamaran.evaluate(state.view(1 - state.actor)) == []
    with pytest.raises(catamaran.BadInput, match="a seat's view"):
        catamaran.evaluate(state)


def test_the_command_prints_a_report_or_json(tmp_path):
    record, found = reviewed("becalmed")
    record.save(tmp_path / "race.json")
    assert json.loads(cli.catamaran("review", tmp_path / "race.json", "--json").stdout) == found
    report = cli.catamaran("review", tmp_path / "race.json").stdout
    assert re.search(rf"Turn {turn_numbers(record)[found['costliest'][0]]} +played", report)
    worst = next(each for each in found["decisions"] if each["ply"] == found["costliest"][0])
    for sentence in (worst["why"], *(account["summary"] for account in found["accounts"])):
        assert sentence in " ".join(report.split())
