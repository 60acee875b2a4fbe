import pytest

from catamaran.becalmed.coach.reasons import reason
from catamaran.becalmed.game import BECALMED
from tests.support.games import after

SEA = [f"s{number}" for number in range(1, 15)]
COURSE = {
    "lanes": {"red": ["red-start", *SEA, "berth"], "green": ["green-start", *SEA, "berth"]},
    "white": ["s2"],
    "orange": ["s3"],
    "purple": ["s5"],
}


@pytest.mark.parametrize(
    ("before", "move", "expected"),
    [
        ("roll,die 2", "sail s2", "blocks green behind the whales"),
        ("roll,die 3", "sail s3", "misses a turn; next, 1 roll"),
        ("roll,die 5", "sail s5", "earns another roll"),
        ("roll,die 5,s5", "stay", "passes up a free roll"),
        ("roll,die 5,s5,roll,die 1", "sail s4", "stays in open water; drops back 1 spot"),
        (
            "roll,die 6,s6,roll,die 0,roll,die 4",
            "sail s10",
            "keeps clear of the whales; next, 2 rolls in 7 can finish",
        ),
    ],
)
def test_a_reason_says_what_the_move_does(before, move, expected):
    state = after("becalmed", *before.split(","), course=COURSE)
    assert reason(state.view(0), BECALMED.read_move(state, move)).startswith(expected)
