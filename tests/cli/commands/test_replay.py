import json
from xml.etree import ElementTree

import pytest

from catamaran import play
from tests.support.cli import refusal
from tests.support.games import calico_until


def test_json_gives_the_position_and_its_legal_moves(catamaran, tmp_path):
    calico_until("take").save(tmp_path / "game.json")
    assert json.loads(catamaran("replay", tmp_path / "game.json", "--json").stdout) == {
        "game": "calico",
        "ply": 15,
        "actor": 0,
        "moves": ["take 1", "take 2", "take 3"],
        "scores": [0, 0],
        "winners": [],
        "verified": None,
    }


@pytest.mark.parametrize("game", ["calico", "becalmed"])
def test_names_stay_text_in_the_terminal_and_the_picture(catamaran, tmp_path, game):
    names = ["[red]<b>Ann&", "\x1b[2JBo"]
    data = play(game, ["easy", "easy"], seed=1).to_json() | {"players": names}
    (tmp_path / "game.json").write_text(json.dumps(data), encoding="utf-8")
    result = catamaran("replay", "game.json", "--svg", "game.svg")
    assert "Final scores: [red]<b>Ann& " in result.stdout
    assert "\x1b" not in result.stdout
    assert names[0] in "".join(ElementTree.parse(tmp_path / "game.svg").getroot().itertext())


def test_a_shared_win_is_called_a_draw(catamaran, tmp_path):
    course = {"lanes": {"red": ["a", "home"], "green": ["b", "home"]}}
    moves = ["roll", "die 1", "sail finish"] * 2
    data = {"format": 1, "game": "becalmed", "options": {"course": course}, "moves": moves}
    (tmp_path / "race.json").write_text(json.dumps(data), encoding="utf-8")
    assert catamaran("replay", tmp_path / "race.json").stdout.endswith(
        "A draw. Final scores: Player 1 (1) and Player 2 (1).\n"
    )


def test_an_illegal_move_is_named_with_its_file(catamaran, tmp_path):
    data = {"format": 1, "game": "calico", "moves": ["take 1"]}
    (tmp_path / "game.json").write_text(json.dumps(data), encoding="utf-8")
    assert refusal(catamaran("replay", "game.json")) == (
        'catamaran: game.json: move 1 "take 1": a cat must be drawn first'
    )
