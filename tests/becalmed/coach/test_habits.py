import pytest

from catamaran.becalmed.coach.habits import habit
from catamaran.becalmed.game import BECALMED
from tests.support.games import after

SEA = [f"s{number}" for number in range(1, 9)]
COURSE = {
    "lanes": {"red": ["red-start", *SEA, "berth"], "green": ["green-start", *SEA, "berth"]},
    "white": ["s2"],
    "orange": ["s3"],
    "purple": ["s5"],
}


@pytest.mark.parametrize(
    ("move", "best", "expected"),
    [
        ("sail s2", "sail s1", "risking-hazards"),
        ("sail s2", "sail s3", "risking-hazards"),
        ("sail s1", "sail s3", "fearing-hazards"),
        ("sail s1", "sail s2", "missing-blocks"),
        ("sail s6", "sail s5", "missing-wind"),
        ("sail s6", "sail s4", "not-looking-ahead"),
        ("roll", "stay", "misjudging-rolls"),
        ("sail s6", "roll", "misjudging-rolls"),
        ("sail s6", "sail finish", None),
    ],
)
def test_a_habit_follows_from_where_the_two_moves_land(move, best, expected):
    state = after("becalmed", "roll", "die 1", course=COURSE)
    moves = (BECALMED.read_move(state, text) for text in (move, best))
    assert habit(state.view(0), *moves, {}) == expected
