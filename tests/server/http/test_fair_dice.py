"""A table's dice, worked out from docs/commands.md with nothing of Catamaran's."""

import json
import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

from tests.server.clients import ANN, EASY, OPEN, ok, play_out
from tests.support.cli import catamaran, refusal

PAGE = (Path(__file__).parents[3] / "docs" / "commands.md").read_text(encoding="utf-8")

COLOURS = ["navy", "teal", "green", "yellow", "purple", "pink"]
PATTERNS = ["dots", "stripes", "ferns", "flowers", "quatrefoil", "vines"]
GOALS = ["aa-bb-c-d", "aa-bb-cc", "aaa-bb-c", "aaa-bbb", "aaaa-bb", "all-different"]
CATS = [
    ["callie", "millie", "rumi", "tibbit"],
    ["almond", "cira", "coconut", "tecolote"],
    ["gwenivere", "leo"],
]


def the_pages_draw(fairness):
    names = {}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], names)
    return lambda label, outcomes: names["draw"](fairness, label, outcomes)


def calico_chance(draw, players, draws):
    free = sorted(PATTERNS)
    for number, cats in enumerate(CATS):
        cards = [(cat, *pair) for cat in cats for pair in combinations(free, 2)]
        card = draw(f"cat {number}", cards)
        free = [pattern for pattern in free if pattern not in card]
        yield " ".join(("cat", *card))
    for seat in range(players):
        yield " ".join(("offer", *draw(f"offer {seat}", list(combinations(GOALS, 4)))))
    bag = [f"{colour}-{pattern}" for colour in COLOURS for pattern in PATTERNS for _ in range(3)]
    for number in range(draws):
        bag.remove(patch := draw(f"draw {number}", bag))
        yield f"draw {patch}"


def test_the_page_lists_the_orders_that_this_test_follows():
    for words in (COLOURS, PATTERNS, GOALS, *CATS):
        assert ", ".join(words) in PAGE


def test_the_pages_example_is_right():
    draw = the_pages_draw({"seed": "seed", "entropy": ["", "Bob was here"]})
    rolls = [str(draw(f"die red {number}", range(7))) for number in range(5)]
    assert f"first five rolls are {', '.join(rolls)}" in PAGE


def test_calicos_deal_follows_from_the_seed_and_the_entropy(api):
    ann = api.table("calico", ANN, OPEN)
    play_out(ann, ann.join(entropy="Bob's \u00e9ntropy"))
    record = ok(ann.record())
    assert record["fairness"]["entropy"] == ["", "Bob's \u00e9ntropy"]
    dealt = [move for move in record["moves"] if move.startswith(("cat", "offer", "draw"))]
    assert dealt == list(calico_chance(the_pages_draw(record["fairness"]), 2, len(dealt) - 5))


@pytest.fixture
def race(browser):
    table = browser().table("becalmed", EASY, EASY)
    play_out(table)
    return table


def test_becalmeds_rolls_follow_from_the_seed_and_the_page_is_given_each_lot(race):
    record, steps = ok(race.get("/record")), ok(race.get("/replay"))["steps"]
    draw, rolls, expected = the_pages_draw(record["fairness"]), Counter(), []
    for step in steps:
        if step["move"] == "roll":
            yacht = ["red", "green"][step["actor"]]
            expected.append(f"die {draw(f'die {yacht} {rolls[yacht]}', range(7))}")
            rolls[yacht] += 1
    assert [move for move in record["moves"] if move.startswith("die")] == expected
    lots = ok(race.get("/proof"))["draws"]
    assert [draw(lot["label"], lot["outcomes"]) for lot in lots] == expected


def test_replay_verifies_a_tables_record_and_refuses_a_changed_roll(race, tmp_path):
    record, file = ok(race.get("/record")), tmp_path / "race.json"
    file.write_text(json.dumps(record))
    assert json.loads(catamaran("replay", file, "--json").stdout)["verified"] is True
    record["moves"] = ["roll", "die 1" if record["moves"][1] == "die 0" else "die 0"]
    file.write_text(json.dumps(record))
    assert "move 2" in refusal(catamaran("replay", file))
