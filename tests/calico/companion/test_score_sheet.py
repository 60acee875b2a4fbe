from dataclasses import replace

import pytest

from catamaran.calico.companion.score_sheet import Entry, score_sheet
from catamaran.calico.companion.tokens import token_counts
from catamaran.calico.companion.typed import load_quilt
from catamaran.calico.rules.options import TIES
from tests.support.quilts import QUILTS, built_game, real_quilt_of

RIVALS, TANGLED, PLAYED = (
    load_quilt(QUILTS / f"{name}.txt") for name in ("rival-areas", "tangled", "played")
)


def scores(sheet):
    return [each["quilt"]["score"] for each in sheet["quilts"]]


def test_with_the_tokens_really_held_the_sheet_is_the_true_result():
    for seed in range(12):
        ties = TIES[seed % 2]
        state = built_game(seed, 4, cats=["millie", "callie", "rumi"], ties=ties).state
        entries = [
            Entry(real_quilt_of(state, seat), token_counts(state.quilts[seat])) for seat in range(4)
        ]
        sheet = score_sheet(entries, ties)
        assert scores(sheet) == list(state.scores)
        assert sheet["winners"] == list(state.winners)
        assert sheet["surplus"] == []


def test_tokens_that_nobody_has_counted_are_taken_at_their_least():
    [quilt] = score_sheet([Entry(RIVALS, {"teal": 2})], "buttons")["quilts"]
    assert (quilt["least"], quilt["quilt"]["score"], quilt["most"]) == (19, 22, 25)
    assert [(each["name"], each["held"]) for each in quilt["doubts"]] == [
        ("teal", 2),
        ("green", None),
        ("millie", None),
    ]


@pytest.mark.parametrize("held", [{"teal": 3}, {"teal": 0}, {"pink": 1}, {"leo": 1}])
def test_a_count_that_the_quilt_cannot_earn_is_pointed_out_and_the_others_stand(held):
    [quilt] = score_sheet([Entry(RIVALS, held | {"millie": 2})], "buttons")["quilts"]
    assert {each["name"]: each["held"] for each in quilt["miscounts"]} == held
    assert quilt["quilt"]["score"] == 22


@pytest.mark.parametrize(
    ("ann", "bob", "matter"),
    [
        ({"teal": 2, "millie": 2}, {}, True),
        ({"teal": 2, "millie": 2}, {"teal": 1, "green": 1}, False),
        ({"teal": 1, "green": 1, "millie": 1}, {"teal": 1, "green": 1, "millie": 1}, False),
    ],
)
def test_doubts_stop_mattering_once_enough_are_answered(ann, bob, matter):
    sheet = score_sheet([Entry(RIVALS, ann), Entry(RIVALS, bob)], "buttons")
    assert sheet["tokens_matter"] == matter


@pytest.mark.parametrize(
    ("ties", "winners", "decided_by"),
    [("buttons", [0], "buttons"), ("cats-then-buttons", [1], "cats")],
)
def test_a_tie_goes_by_the_tokens_held(ties, winners, decided_by):
    sheet = score_sheet([Entry(RIVALS, {"teal": 2}), Entry(RIVALS, {"millie": 2})], ties)
    assert scores(sheet) == [22, 22]
    assert (sheet["winners"], sheet["decided_by"]) == (winners, decided_by)
    assert sheet["tokens_matter"]


def test_equal_quilts_share_the_win_and_use_more_patches_than_the_box_has():
    sheet = score_sheet([Entry(PLAYED, {})] * 2, "buttons")
    assert (sheet["winners"], sheet["decided_by"]) == ([0, 1], None)
    assert "teal flowers" in sheet["surplus"]
    assert "pink vines" not in sheet["surplus"]


def test_doubts_do_not_matter_when_even_the_most_would_lose():
    assert not score_sheet([Entry(PLAYED, {}), Entry(RIVALS, {})], "buttons")["tokens_matter"]
    assert score_sheet([Entry(replace(PLAYED, goals=()), {}), Entry(TANGLED, {})], "buttons")[
        "tokens_matter"
    ]
