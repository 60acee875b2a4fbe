import io
import re

import pytest
from rich.console import Console

from catamaran.becalmed.courses.files import BUILT_IN
from catamaran.becalmed.game import BECALMED
from tests.support.races import NAMES, state_after, states_of_a_race, strait, tangle


def drawn(state, names=NAMES, **console):
    out = io.StringIO()
    Console(file=out, **{"width": 200} | console).print(BECALMED.draw(state.view(0), names))
    return out.getvalue()


@pytest.mark.parametrize("course", [*BUILT_IN, strait(1), strait(1995), tangle(12, 4)])
def test_any_course_fits_80_columns_of_ascii(course):
    states = states_of_a_race(["easy"] * 4, seed=1, course=course)
    for state in states[2 :: len(states) // 3]:
        text = drawn(state)
        assert text.isascii()
        assert max(map(len, text.splitlines())) <= 80


def test_everything_can_be_read_without_colour():
    text = drawn(state_after("6 s6 2 s2 3", strait(white=["s2"], orange=["s9"])))
    chart = text[: text.index("W whales")]
    assert all(chart.count(mark) == 1 for mark in "RG2#")
    assert "13 to go, held" in text
    assert "1 ahead, 6 to go, calm" in text
    assert "2 astern, 12 to go" in text


@pytest.mark.parametrize("course", BUILT_IN)
def test_every_spot_has_a_cell_of_its_own(course):
    state = BECALMED.new({"course": course})
    marks = re.findall(r"[^.\s]", drawn(state, NAMES[:2]).partition("W whales")[0])
    assert len(marks) == len(state.options.course.spots)


def test_a_terminal_gets_colour():
    assert "\x1b[1;7;31mR" in drawn(state_after(""), force_terminal=True, color_system="standard")


def test_names_are_never_markup_or_control_codes():
    text = drawn(state_after("", strait() | {"name": "[red]Bay"}), ["[bold]Ann", "\x1b[2J"])
    assert "[red]Bay" in text
    assert "[bold]Ann" in text
    assert "\x1b" not in text
