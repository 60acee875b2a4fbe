import json
from xml.etree import ElementTree

import pytest

from catamaran import load, play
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


def test_move_stops_the_record_there(catamaran):
    record = play("calico", ["easy", "random"], seed=1)
    record.save("game.json")
    summary = json.loads(catamaran("replay", "game.json", "--move", 60, "--json").stdout)
    assert (summary["ply"], summary["scores"]) == (60, list(record.until(60).state.scores))
    assert "Unfinished" in catamaran("replay", "game.json", "--move", 60).stdout


def test_a_turn_shows_what_each_player_saw_and_did(catamaran):
    play("calico", ["easy", "random"], seed=1).played_by(["Ann", "Bo"], ()).save("game.json")
    shown = catamaran("replay", "game.json", "--turn", 9).stdout
    anns, bos = shown.split("Turn 9, for ")[1:]
    for name, part in (("Ann", anns), ("Bo", bos)):
        assert part.count(" .. ") == 22 - 8
        assert f"\n{name} sewed" in part
    alone = catamaran("replay", "game.json", "--turn", 9, "--player", "bo").stdout
    assert alone == f"Turn 9, for {bos}"
    assert catamaran("replay", "game.json", "--turn", 0).stdout.count("Set-up, for") == 2


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--turn 2", "the record's last turn is 1"),
        ("--turn -1", "the record's last turn is 1"),
        ("--turn 0", "nobody moved in it"),
        ("--turn 1 --player Bo", "Bo did not move in it"),
        ("--turn 1 --player Cy", '"Cy" is not a player; choose Ann or Bo'),
        ("--player Bo", "--player goes with --turn"),
        ("--move 3", "the record has 2 moves"),
        ("--move -1", "the record has 2 moves"),
        ("--move 1 --turn 1", "not both"),
    ],
)
def test_a_turn_or_move_that_is_not_there_is_refused(catamaran, flags, message):
    race = {"format": 1, "game": "becalmed", "players": ["Ann", "Bo"], "moves": ["roll", "die 3"]}
    load(race).save("race.json")
    assert message in refusal(catamaran("replay", "race.json", *flags.split()))
