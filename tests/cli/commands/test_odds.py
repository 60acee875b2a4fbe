import json

import pytest

import catamaran as library
from tests.support.cli import refusal
from tests.support.races import fork, raced, strait


@pytest.mark.slow
def test_two_yachts_get_exact_odds(catamaran, tmp_path):
    raced("", fork()).save(tmp_path / "race.json")
    found = json.loads(catamaran("odds", tmp_path / "race.json", "--json").stdout)
    assert found["win"] == pytest.approx([0.447331047, 0.388758417])
    assert (found["draw"], found["exact"]) == (pytest.approx(0.163910536), True)


@pytest.mark.slow
def test_an_estimate_gives_its_margin_and_says_why(catamaran, tmp_path):
    raced("roll", strait(1995)).save(tmp_path / "race.json")
    lines = catamaran("odds", tmp_path / "race.json", "--races", 500).stdout.splitlines()
    assert lines[1].startswith("  Player 1 (red)")
    assert lines[-2] == "This course is too large to solve."
    assert lines[-1].endswith("points (95%).")


def test_a_game_of_calico_is_refused(catamaran, tmp_path):
    library.play("calico", ["random"], seed=1).save(tmp_path / "quilt.json")
    message = refusal(catamaran("odds", tmp_path / "quilt.json"))
    assert message.endswith("quilt.json: odds are for Becalmed, and this is a game of Calico")
