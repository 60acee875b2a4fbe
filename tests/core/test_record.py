import codecs
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

import catamaran
from catamaran.core.fairness import Fairness, commitment_to
from catamaran.core.playing import chance_steps
from catamaran.core.record import Record
from catamaran.games import GAMES

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(scope="module")
def data():
    record = catamaran.play("calico", ["easy", "easy"], seed=1)
    return record.to_json() | {"players": ["Zoë", "easy"]}


@pytest.mark.parametrize("game", GAMES)
def test_a_format_1_record_opens_whole(game):
    path = SAMPLES / f"record-1-{game}.json"
    record = catamaran.load(path)
    assert record.state.actor is None
    assert record.to_json() == json.loads(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_chance_in_every_release(game):
    sample = catamaran.load(SAMPLES / f"record-1-{game}.json")
    assert catamaran.play(game, ["random", "random"], seed=1).moves == sample.moves


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: text.encode("cp1252"),
    ],
    ids=["bom", "crlf", "utf-16", "utf-16-be", "utf-32", "windows"],
)
def test_a_record_loads_as_people_save_it(tmp_path, data, save):
    path = tmp_path / "ma partie préférée.json"
    path.write_bytes(save(json.dumps(data, indent=2, ensure_ascii=False)))
    assert catamaran.load(path).to_json() == data


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2, "game": "chess"}, "needs a newer version"),
        ({"format": "1"}, '"format" must be 1, not "1"'),
        ({"game": "chess"}, '"game": "chess" is not a game'),
        ({"options": []}, '"options" must be an object'),
        ({"players": ["Ann"]}, '"players" has 1 name, but the game has 2 seats'),
        ({"players": ["Ann", "\ud800"]}, '"players" must be a list of names'),
        ({"moves": "roll"}, '"moves" must be a list'),
        ({"moves": [7]}, "move 1 7: a move must be text"),
        ({"moves": ["\x1b[2J"]}, 'move 1 "\N{REPLACEMENT CHARACTER}[2J"'),
        ({"moves": ["roll"] * 200_001}, "200,001 moves is over the limit of 200,000"),
        ({"fairness": {"seed": 1}}, '"fairness" must hold'),
    ],
)
def test_a_bad_record_names_the_place_and_the_cause(data, change, message):
    with pytest.raises(catamaran.BadInput, match=re.escape(message)):
        catamaran.load(data | change)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "the file is empty"),
        (b'{"format": 1,\n "game" "calico"}', "line 2, column 9: this is not JSON"),
        (b'{"moves": [], "moves": []}', '"moves" is given twice'),
        (b"[" * 33 + b"]" * 33, "brackets are nested over the limit of 32 deep"),
        (b"[" * 1_000_000, "brackets are nested over the limit of 32 deep"),
        (b" " * 5_300_000, "the file is over the limit of 5 MB"),
        (b"9" * 5000, "a number in it is too long"),
        (b"\x89PNG\x81\x8d", "this is not a text file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, content, message):
    path = tmp_path / "game.json"
    path.write_bytes(content)
    with pytest.raises(catamaran.BadInput, match=re.escape(f"{path}: {message}")):
        catamaran.load(path)


def test_brackets_inside_names_are_not_nesting(tmp_path, data):
    catamaran.load(data | {"players": ["[" * 40, '\\"{' * 40]}).save(tmp_path / "game.json")
    assert catamaran.load(tmp_path / "game.json").players[0] == "[" * 40


def test_an_illegal_move_is_counted_from_one(data):
    ply = next(n for n, move in enumerate(data["moves"]) if move.startswith("place"))
    wrong = data["moves"][ply][:-2] + "d3"
    with pytest.raises(catamaran.IllegalMove) as refusal:
        catamaran.load(data | {"moves": [*data["moves"][:ply], wrong]})
    assert str(refusal.value) == f'move {ply + 1} "{wrong}": d3 holds a design goal'


def test_a_proof_holds_only_for_its_own_seed_and_entropy():
    proof = Fairness(commitment_to("secret"), "secret", ("a", "bc"))
    record = Record.begin(GAMES["calico"], {})
    moves = [step.move for step in chance_steps(record.rules, record.state, proof.chance)]
    record = record.extended(moves)
    assert record.verify() is None
    assert replace(record, fairness=proof).verify() is True
    with pytest.raises(catamaran.InvalidRecord, match="does not match the commitment"):
        replace(record, fairness=replace(proof, seed="guess")).verify()
    with pytest.raises(catamaran.InvalidRecord, match="the table's seed gives"):
        replace(record, fairness=replace(proof, entropy=("ab", "c"))).verify()
