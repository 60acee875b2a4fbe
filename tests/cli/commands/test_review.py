import json
import re

import pytest

from catamaran import play
from catamaran.core.review import COSTLIEST

pytestmark = pytest.mark.slow


@pytest.fixture
def decisions(catamaran):
    race = play("becalmed", ["random", "random"], seed=1).until(120)
    race.played_by(["Ann", "Bo"], people=()).save("race.json")
    review = json.loads(catamaran("review", "race.json", "--json").stdout)
    assert len(review["decisions"]) == sum(step.before.actor != "chance" for step in race.steps())
    return [each for each in review["decisions"] if each["grade"] != "forced"]


def test_only_the_costliest_are_shown_unless_all_are_asked_for(catamaran, decisions):
    costliest, row = re.compile(r"^Turn \d+ +played", re.M), re.compile(r"^\d+ +(?:Ann|Bo) ", re.M)
    short, long = (catamaran("review", "race.json", *flags).stdout for flags in ([], ["--all"]))
    assert len(costliest.findall(short)) == len(costliest.findall(long)) == 2 * COSTLIEST
    assert (len(row.findall(short)), len(row.findall(long))) == (0, len(decisions))


def test_a_turns_number_opens_that_turn_in_replay(catamaran, decisions):
    worst = max(decisions, key=lambda each: each["loss"])
    name = ["Ann", "Bo"][worst["seat"]]
    turn = re.search(rf"Costliest for {name}\nTurn (\d+)", catamaran("review", "race.json").stdout)
    opened = catamaran("replay", "race.json", "--turn", turn[1], "--player", name, "--json")
    assert json.loads(opened.stdout)["ply"] == worst["ply"]
