"""The routes behind Becalmed's chart and the course designer."""

import tomllib

import pytest

from catamaran.becalmed.courses.files import BUILT_IN
from tests.support.server import Server

POND = {"name": "Étang", "lanes": {"red": ["r0", "x", "r2"], "green": ["g0", "x", "g2"]}}
POND_FILE = 'name = "Étang"\n[lanes]\nred = ["r0", "x", "r2"]\ngreen = ["g0", "x", "g2"]\n'


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("courses")) as server, server.client() as client:
        yield client
    assert "Traceback" not in server.log


def ask(http, route, course):
    return http.post(f"/ui/becalmed/{route}", json={"course": course})


def test_each_built_in_course_is_listed_and_has_a_chart(http):
    listed = http.get("/ui/becalmed/courses").json()
    assert [course["name"] for course in listed] == list(BUILT_IN)
    for course in listed:
        labels = ask(http, "chart", course["name"]).json()["labels"]
        assert course["title"].upper() in [label["text"] for label in labels]


@pytest.mark.parametrize("route", ["chart", "draft", "toml", "fairness"])
@pytest.mark.parametrize(
    ("course", "cause"),
    [
        ("../courses/atlantic", "is not a built-in course"),
        ({**POND, "white": ["nowhere"]}, 'white: "nowhere" is unknown'),
    ],
)
def test_what_is_no_course_is_refused_with_its_cause(http, route, course, cause):
    answer = ask(http, route, course)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


def test_a_problem_names_its_spot_without_the_words_of_a_file(http):
    assert ask(http, "problems", POND).json() == []
    assert ask(http, "problems", {**POND, "channels": [["x", "g0"]]}).json() == [
        {"spot": "g0", "cause": '"g0" is a start, so a path cannot end there', "unfinished": False}
    ]


def test_every_error_is_listed_once(http):
    lanes = {
        "red": ["r0", "a", "b", "c", "d", "the end"],
        "green": ["g0", "b", "a", "the end"],
        "blue": ["b0", "d", "c", "the end"],
    }
    problems = ask(http, "problems", {"lanes": lanes, "white": ["r0", "g0"]}).json()
    assert [problem["spot"] for problem in problems] == ["the end", "r0", "g0", "a", "c"]
    assert not any(problem["unfinished"] for problem in problems)


@pytest.mark.parametrize(
    ("drawn", "to_do"),
    [
        ({"lanes": {}}, "draw a lane for red and one for green"),
        ({"lanes": POND["lanes"] | {"green": ["g0"]}}, "draw green's lane on to a berth"),
        (
            {"lanes": POND["lanes"] | {"green": ["g0", "x"]}, "white": ["x"]},
            "draw green's lane on, past the crossing",
        ),
        ({"channels": [["x"]]}, "draw the channel on to a lane"),
        ({"channels": [["r0"]]}, "draw the channel on to a lane"),
        ({"channels": [["x", "c1"]]}, "draw the channel on to a lane"),
    ],
)
def test_half_drawn_work_is_no_error(http, drawn, to_do):
    [problem] = ask(http, "problems", POND | drawn).json()
    assert (problem["unfinished"], problem["cause"]) == (True, to_do)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_course_file_is_read_however_it_was_saved(http, encoding):
    content = POND_FILE.replace("\n", "\r\n").encode(encoding)
    assert http.post("/ui/becalmed/course-file", content=content).json() == POND


def test_a_course_is_written_as_toml(http):
    assert tomllib.loads(ask(http, "toml", POND).json()) == POND


def test_a_draft_is_spread_to_the_size_of_the_art_only_if_it_needs_to_be(http):
    def places(scale):
        at = {"r0": (0, 0), "g0": (0, 2), "x": (1, 1), "r2": (2, 2), "g2": (2, 0)}
        positions = {spot: [x * scale, y * scale] for spot, (x, y) in at.items()}
        spots = ask(http, "draft", {**POND, "positions": positions}).json()["spots"]
        return {spot["name"]: (spot["x"], spot["y"]) for spot in spots}

    for scale in (15, 50, 400):
        assert places(scale)["x"] == (scale, scale)
    assert places(1) == places(9000)
    assert places(1)["x"] == (29, 29)
