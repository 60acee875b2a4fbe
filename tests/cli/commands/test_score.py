import json

from catamaran import play
from tests.support.cli import refusal
from tests.support.quilts import QUILTS


def test_json_has_the_least_and_the_most(catamaran):
    answer = json.loads(catamaran("score", QUILTS / "rival-areas.txt", "--json").stdout)
    assert (answer["least"], answer["most"]) == (19, 25)


def test_the_sheet_names_the_areas_in_doubt(catamaran):
    sheet = catamaran("score", QUILTS / "rival-areas.txt").stdout
    assert "Millie on dots: b4 b5 d5 e5 a6 b6 c6 (in doubt: 1 to 2 cats)" in sheet
    assert "Total: least 19, most 25" in sheet


def test_a_fault_is_named_with_its_file_and_line(catamaran, tmp_path):
    path = tmp_path / "quilt.txt"
    path.write_text((QUILTS / "played.txt").read_text().replace("pink-vines", "pink-vnies"))
    message = refusal(catamaran("score", path))
    assert message.endswith('quilt.txt: line 11: "vnies" is not a pattern; did you mean vines?')


def test_a_record_is_sent_to_replay(catamaran):
    play("calico", ["easy"], seed=1).save("game.json")
    assert refusal(catamaran("score", "game.json")).endswith('catamaran replay "game.json"')
    assert "no such file" in refusal(catamaran("score", "missing.json"))
