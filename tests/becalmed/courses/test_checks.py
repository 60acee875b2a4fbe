import codecs
import hashlib
import json
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from catamaran import BadInput
from catamaran.becalmed import InvalidCourse, load_course
from catamaran.becalmed.courses.checks import read_course
from catamaran.becalmed.courses.files import BUILT_IN, built_in, parse_course, to_toml
from tests.support.games import small_courses
from tests.support.races import fork, strait

RED = ["red-start", "a", "b", "red-berth"]
GREEN = ["green-start", "p", "q", "green-berth"]
LANES = '[lanes]\nred = ["a", "é", "z"]\ngreen = ["b", "é", "z"]\n'


def course(red=RED, green=GREEN, **more):
    return {"lanes": {"red": red, "green": green}, **more}


def everywhere(**changed):
    return {spot: [0, 0] for spot in RED + GREEN} | changed


@pytest.mark.parametrize(
    ("table", "spot", "cause"),
    [
        (course(green=["green-start", "b", "a", "green-berth"]), "a", "circle: a > b > a"),
        (course(red=["red-start", "a", "a", "red-berth"]), "a", "circle"),
        (course(channels=[["b", "x", "a"]]), "a", "circle: a > b > x > a"),
        (course(red=["red-start", "green-start", "z"]), "green-start", "cannot lie inside a path"),
        (course(red=["red-start", "green-berth", "z"]), "green-berth", "cannot lie inside a path"),
        (course(white=["red-start"]), "red-start", "a start, so it cannot be special"),
        (course(purple=["red-berth"]), "red-berth", "a berth, so it cannot be special"),
        (course(channels=[["a", "green-start"]]), "green-start", "cannot end there"),
        (course(channels=[["red-berth", "q"]]), "red-berth", "cannot begin there"),
        (course(green=["red-start", "z"]), "red-start", "yachts cannot share one"),
        (course(green=["g"]), "g", "two at least"),
        (course(channels=[["a"]]), "a", "two at least"),
        (course(channels=[["a", "x", "nowhere"]]), "nowhere", "unknown"),
        (course(orange=["nowhere"]), "nowhere", "unknown"),
        (course(positions=everywhere(nowhere=[1, 1])), "nowhere", "unknown"),
        (course(red=["red start", "z"]), "red start", "white space"),
        (course(red=["red\xa0start", "z"]), "red\xa0start", "white space"),
        (course(red=["red-start", "finish"]), "finish", "any berth"),
        (course(white=["a"], orange=["a"]), "a", "two colours"),
        (course(positions={"red-start": [0, 0]}), "a", "left out"),
        (course(positions=everywhere(b=[1])), "b", "two numbers"),
        (course(positions=everywhere(b=[1, float("nan")])), "b", "two numbers"),
        (course(positions=everywhere(b=[True, 1])), "b", "two numbers"),
    ],
)
def test_a_refusal_names_the_spot(table, spot, cause):
    with pytest.raises(InvalidCourse, match=cause) as refused:
        read_course(table)
    assert refused.value.spot == spot
    assert f'"{spot}"' in str(refused.value)


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({}, "needs a table of lanes"),
        ({"lanes": {"red": RED}}, "no lane for green"),
        ({"lanes": {"red": RED, "green": GREEN, "pink": []}}, '"pink" is not a yacht'),
        ({"lanes": {"red": RED, "green": GREEN, "white": []}}, r"write it above \[lanes\]"),
        (course(red=[]), "lanes.red: a path needs two spots"),
        (course(red=[1, 2]), "must be text in quotes"),
        (course(red=["a\x1b[2J", "z"]), "printable"),
        (course(white="a"), "white: must be a list"),
        (course(whyte=["a"]), "did you mean white"),
        (course(name="two\nlines"), "name: must be one line"),
        (strait(1996), "limit of 2,000 spots"),
        (course(channels=[["a", "q"]] * 10_000), "limit of 20,000 names"),
    ],
)
def test_a_refusal_names_the_part(table, cause):
    with pytest.raises(InvalidCourse, match=cause):
        read_course(table)


anything = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.sampled_from([*RED, "", "red"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["red", "a"]), inner)
    ),
    max_leaves=6,
)


@given(st.sampled_from(["name", "lanes", "channels", "white", "positions", "red"]), anything)
def test_any_value_in_any_part_is_taken_or_refused_cleanly(part, value):
    try:
        taken = read_course(course(**{part: value}))
    except InvalidCourse:
        return
    assert parse_course(to_toml(taken)) == taken


def test_a_course_of_2000_spots_with_positions_is_within_the_limits():
    table = strait(1995)
    spots = read_course(table).spots
    table["positions"] = {spot: [number + 0.5, 0.5] for number, spot in enumerate(spots)}
    assert len(parse_course(to_toml(read_course(table))).spots) == 2000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the file is empty"),
        ("[lanes]\nred = [a]", "line 2, column 8: this is not TOML"),
        (LANES + "#" * 5 * 1024**2, "limit of 5 MB"),
        ("white = " + "[" * 33 + "]" * 33, "limit of 32 deep"),
        ("white = " + "[" * 4_000_000, "limit of 32 deep"),
        ("a" + ".a" * 33 + " = 1", "limit of 32 deep"),
        ("[a" + ".a" * 1_000_000 + "]", "limit of 32 deep"),
        ("white = [" + '"a",' * 1_000_000 + "]", "limit of 2,000 spots"),
        ("\n" * 4_000_000 + LANES, "limit of 200,000 lines"),
        ("name = " + "9" * 5_000, "a number in it is too long"),
    ],
    ids=lambda value: value[:24],
)
def test_a_file_past_a_limit_is_refused(text, cause):
    with pytest.raises(InvalidCourse, match=cause):
        parse_course(text)


def test_brackets_and_dots_in_names_and_comments_are_not_nesting():
    name = "[." * 40
    assert parse_course(f"# {name}\nname = '{name}'\n{LANES}").name == name


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + LANES.encode(),
        LANES.replace("\n", "\r\n").encode(),
        LANES.encode("utf-16"),
        LANES.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        LANES.encode("cp1252"),
    ],
)
def test_a_file_loads_as_people_save_it(tmp_path, content):
    path = tmp_path / "mon régate.toml"
    path.write_bytes(content)
    assert load_course(path) == parse_course(LANES)


def test_a_files_refusal_names_the_file_and_keeps_the_spot(tmp_path):
    path = tmp_path / "bay.toml"
    path.write_text('white = ["z"]\n' + LANES, encoding="utf-8")
    with pytest.raises(InvalidCourse, match=r'bay\.toml: white: "z"') as refused:
        load_course(path)
    assert refused.value.spot == "z"
    with pytest.raises(BadInput, match=r"gone\.toml: no such file"):
        load_course(tmp_path / "gone.toml")


@settings(max_examples=30)
@given(small_courses())
def test_a_course_written_as_toml_reads_back_the_same(table):
    assert parse_course(to_toml(read_course(table))) == read_course(table)


def test_awkward_names_are_written_as_toml():
    spots = ['"', "a.b", "\\", "#1", "⛵", "red-start"]
    table = {
        "name": 'The "Cape"',
        "channels": [['"', "\\"]],
        "lanes": {"red": spots[:-1], "green": [spots[-1], "⛵"]},
        "positions": {spot: [number, 1e-7] for number, spot in enumerate(spots)},
    }
    assert tomllib.loads(to_toml(read_course(table))) == table


def test_courses_that_race_alike_share_a_fingerprint():
    plain = read_course(fork())
    assert read_course(fork() | {"name": "Fork"}).fingerprint == plain.fingerprint
    assert read_course(fork() | {"purple": []}).fingerprint != plain.fingerprint


def test_built_in_courses_never_change_because_records_name_them():
    digests = {
        name: hashlib.sha256(json.dumps(built_in(name).to_json()).encode()).hexdigest()[:16]
        for name in BUILT_IN
    }
    assert digests == {
        "atlantic": "deb14b840061b79f",
        "fastnet": "2ef4ab6a3fa69ce7",
        "magellan": "9423e3bc7f22b5ae",
    }
