import pytest

from catamaran import IllegalMove
from catamaran.becalmed.game import BECALMED
from tests.support.races import state_after, strait


@pytest.mark.parametrize(
    ("script", "typed", "meant"),
    [
        ("", "  ROLL ", "roll"),
        ("", "r", "roll"),
        ("", "Roll dice", "roll"),
        ("roll", "DIE  4", "die 4"),
        ("4", "Sail S4", "sail s4"),
        ("4", "sail to s4", "sail s4"),
        ("4", "S4", "sail s4"),
        ("4 s4 0 1", "2", "sail s3"),
        ("4 s4 0 6", "FINISH", "sail finish"),
        ("4 s4 0 6", "home", "sail finish"),
        ("4 s4 0 6", "sail berth", "sail finish"),
        ("2 s2", "s", "stay"),
    ],
)
def test_moves_are_read_as_people_type_them(script, typed, meant):
    state = state_after(script, strait(8, purple=["s2"]))
    assert BECALMED.read_move(state, typed) == meant
    assert state.play(typed) == state.play(meant)


def two_ways(one, other):
    lanes = {"red": ["a", "x", one, "z"], "green": ["b", "x", other, "z"]}
    return state_after("roll", {"lanes": lanes}).play("die 2")


def test_letter_case_counts_where_it_tells_two_spots_apart():
    state = two_ways("Bay", "bay")
    assert [BECALMED.read_move(state, name) for name in ("Bay", "bay")] == ["sail Bay", "sail bay"]
    with pytest.raises(IllegalMove):
        state.play("sail BAY")


def test_a_spots_name_comes_before_a_short_cut():
    assert BECALMED.read_move(two_ways("2", "r"), "2") == "sail 2"
    assert BECALMED.read_move(two_ways("2", "r"), "r") == "sail r"
