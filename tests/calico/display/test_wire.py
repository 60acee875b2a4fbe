import json
from dataclasses import replace
from functools import cache

import pytest

import catamaran
from catamaran.calico.display.catalogue import FILE, catalogue_text


@cache
def states(seed, **options):
    players = options.get("players", 1)
    record = catamaran.play(
        "calico", [catamaran.bot("calico", "easy")] * players, seed=seed, **options
    )
    found = [catamaran.new("calico", **options)]
    for move in record.to_json()["moves"]:
        found.append(found[-1].play(move))
    return found


def quilt_of(state, seat):
    return state.view(seat).to_json()["players"][seat]["quilt"]


def test_the_catalogue_that_the_page_imports_is_up_to_date():
    assert FILE.read_text(encoding="utf-8") == catalogue_text()


@pytest.mark.parametrize(
    "options", [{"players": 4}, {"scenario": 3}, {"players": 1, "goals": "none"}]
)
def test_every_view_is_plain_data_whose_score_adds_up(options):
    for state in states(1, **options):
        data = json.loads(json.dumps(state.view(None).to_json()))
        for player, score in zip(data["players"], state.scores, strict=True):
            quilt = player["quilt"]
            assert sum(part["points"] for part in quilt["goals"] + quilt["tokens"]) == score


@pytest.mark.parametrize("seed", range(3))
def test_a_preview_is_what_the_move_then_does(seed):
    def earned(quilt):
        return sorted((token["name"], token["cell"] or "") for token in quilt["tokens"])

    nothing = {"points": 0, "tokens": [], "goals": []}
    for state in states(seed, players=1):
        if state.phase != "place":
            continue
        previews, before = state.view(0).to_json()["previews"], quilt_of(state, 0)
        assert set(previews) <= set(map(str, state.moves()))
        for move in state.moves():
            preview, after = previews.get(str(move), nothing), quilt_of(state.play(move), 0)
            assert before["score"] + preview["points"] == after["score"]
            assert sorted(earned(before) + earned(preview)) == earned(after)
            assert preview["goals"] == [g for g in after["goals"] if g not in before["goals"]]


def test_a_lost_way_stays_lost_and_a_full_ring_scores_the_ways_met():
    for seed in range(3):
        history = [quilt_of(state, 0)["goals"] for state in states(seed, players=1)]
        for goal in zip(*filter(None, history), strict=True):
            for way in ("colour", "pattern"):
                changes = list(dict.fromkeys(moment[way] for moment in goal))
                assert changes == ["possible", goal[-1][way]]
            assert (goal[-1]["points"] > 0) == ("met" in (goal[-1]["colour"], goal[-1]["pattern"]))


def test_a_rival_sees_neither_the_dealt_hand_nor_previews_of_it():
    state = next(state for state in states(1, players=4) if state.phase == "place")
    assert state.view(0).to_json()["players"][0]["hand"] == list(map(str, state.hand(0)))
    for seat in (1, None):
        data = state.view(seat).to_json()
        assert data["players"][0]["hand"] == [None, None]
        assert data["previews"] == {}


def test_a_scenario_is_passed_when_every_count_reaches_its_need():
    end = states(1, scenario=3)[-1]
    conditions = end.view(0).to_json()["players"][0]["conditions"]
    assert conditions[0] == {"text": "Score 60 points", "have": end.scores[0], "needed": 60}
    assert all(each["have"] >= each["needed"] for each in conditions) == bool(end.winners)


@pytest.mark.parametrize(
    ("ties", "cats", "buttons", "broken_by"),
    [
        ("buttons", 1, 1, "buttons"),
        ("buttons", 1, 0, None),
        ("cats-then-buttons", 1, 1, "cats"),
        ("cats-then-buttons", 0, 1, "buttons"),
    ],
)
def test_a_tie_says_what_broke_it(ties, cats, buttons, broken_by):
    end = states(2, players=2, ties=ties)[-1]
    quilt = max(end.quilts, key=lambda quilt: len(quilt.cats))
    poorer = replace(quilt, cats=quilt.cats[cats:], buttons=quilt.buttons[buttons:])
    tie = replace(end, quilts=(poorer, quilt)).view(None).to_json()["tie"]
    assert (tie["seats"], tie["broken_by"]) == ([0, 1], broken_by)
