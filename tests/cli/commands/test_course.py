import json
from xml.etree import ElementTree

import pytest

from catamaran.becalmed import load_course
from catamaran.becalmed.courses.files import built_in
from tests.support.cli import refusal

BAY = '[lanes]\nred = ["a", "x", "y", "z"]\ngreen = ["b", "x", "y", "z"]\n'


@pytest.fixture
def bay(tmp_path):
    path = tmp_path / "my bay.toml"
    path.write_text(BAY, encoding="utf-16")
    return path


@pytest.mark.slow
def test_check_reports_each_seats_share_and_draws_the_course(catamaran, bay, tmp_path):
    found = json.loads(
        catamaran("course", "check", bay, "--json", "--svg", tmp_path / "a.svg").stdout
    )
    assert len(found["shares"]) == 2
    assert sum(found["shares"]) == pytest.approx(1)
    assert 1 < found["rounds"] < 2
    assert ElementTree.parse(tmp_path / "a.svg").getroot().tag.endswith("svg")


@pytest.mark.slow
def test_check_takes_a_built_in_course(catamaran):
    lines = catamaran("course", "check", "Fastnet", "--races", 30_000).stdout.splitlines()
    assert [line.split()[0] for line in lines[3:7]] == ["red", "green", "blue", "yellow"]
    assert lines[-1].startswith("Fair with four players, red against green, blue against yellow")


@pytest.mark.slow
def test_check_calls_a_course_fair_only_if_every_fleet_is(catamaran, tmp_path):
    lengths = {"red": 60, "green": 60, "blue": 2}
    lanes = [f"{each} = {[f'{each}{n}' for n in range(spots)]}" for each, spots in lengths.items()]
    path = tmp_path / "three.toml"
    path.write_text("\n".join(["[lanes]", *lanes]), encoding="utf-8")
    check = ("course", "check", path, "--races", 20_000)
    found = json.loads(catamaran(*check, "--json").stdout)
    assert (found["players"], found["yachts"], found["fair"]) == (2, ["red", "green"], False)
    assert [(fleet["players"], fleet["fair"]) for fleet in found["fleets"]] == [
        (2, True),
        (3, False),
    ]
    assert catamaran(*check, "--players", 2).stdout.endswith("Fair with red against green.\n")
    assert "yellow is in play, but has no lane" in refusal(catamaran(*check, "--players", 4))


def test_check_names_the_file_and_the_spot(catamaran, bay):
    bay.write_text('white = ["q"]\n' + BAY, encoding="utf-8")
    assert 'my bay.toml: white: "q" is unknown' in refusal(catamaran("course", "check", bay))
    assert "did you mean magellan?" in refusal(catamaran("course", "check", "magelan"))


def test_copy_writes_a_course_but_never_over_a_file(catamaran, bay, tmp_path):
    catamaran("course", "copy", "atlantic", tmp_path / "mine.toml")
    assert load_course(tmp_path / "mine.toml") == built_in("atlantic")
    assert "exists already" in refusal(catamaran("course", "copy", "atlantic", bay))
    assert bay.read_text(encoding="utf-16") == BAY


def test_a_game_on_a_files_course_carries_it_in_the_record(catamaran, bay, tmp_path):
    saved = tmp_path / "race.json"
    catamaran("play", "becalmed", "--seats", "easy,easy", "--course", bay, "--save", saved)
    assert json.loads(saved.read_bytes())["options"]["course"] == load_course(bay).to_json()
