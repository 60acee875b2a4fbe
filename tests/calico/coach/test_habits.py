import pytest

import catamaran
from catamaran.calico.coach.habits import HABITS, habit
from catamaran.calico.game import CALICO

POSITION = """
    board green
    cat millie dots stripes
    cat tibbit ferns flowers
    cat coconut quatrefoil vines
    goals all-different aa-bb-cc aaa-bbb
    pink-dots pink-ferns . . .
    . . * . .
    . . . * .
    . * . . .
    . . . . .
    hand pink-vines navy-ferns
    market teal-dots green-ferns navy-vines
"""
EARNS_A_BUTTON, JOINS_FERNS = "place pink-vines d2", "place navy-ferns d2"
SPOILS_D3, SPOILS_NOTHING, ANOTHER = (
    "place navy-ferns d4",
    "place navy-ferns f3",
    "place pink-vines f3",
)
NO_COSTS = dict.fromkeys(("d3", "e4", "c5", "millie", "tibbit", "coconut", "buttons"), 0)

RULINGS = [
    (EARNS_A_BUTTON, SPOILS_NOTHING, {"d3": 3}, "grabbing-buttons"),
    (EARNS_A_BUTTON, SPOILS_NOTHING, {"tibbit": 3}, "grabbing-buttons"),
    (EARNS_A_BUTTON, SPOILS_NOTHING, {"buttons": 3}, "missing-buttons"),
    (SPOILS_D3, SPOILS_NOTHING, {"d3": 5, "buttons": -2}, "grabbing-buttons"),
    (SPOILS_D3, SPOILS_NOTHING, {"d3": 3}, "giving-up-goals"),
    (SPOILS_D3, SPOILS_NOTHING, {"d3": 5, "tibbit": -2}, "giving-up-goals"),
    (JOINS_FERNS, SPOILS_NOTHING, {"d3": 5, "tibbit": -2}, "chasing-cats"),
    (SPOILS_NOTHING, JOINS_FERNS, {"d3": -2, "tibbit": 5}, "clinging-to-goals"),
    (SPOILS_NOTHING, JOINS_FERNS, {"tibbit": 3}, "neglecting-cats"),
    (SPOILS_NOTHING, ANOTHER, {"e4": 1.5, "c5": 1.5, "millie": 2}, "neglecting-goals"),
    ("take 1", "take 2", {"tibbit": 3}, "poor-takes"),
    (
        "goals all-different aa-bb-cc aaa-bbb",
        "goals aa-bb-cc all-different aaa-bbb",
        {"d3": 3},
        "poor-drafts",
    ),
]


@pytest.mark.parametrize(("move", "best", "costs", "expected"), RULINGS)
def test_a_habit_follows_from_what_was_lost_and_what_for(move, best, costs, expected):
    state = catamaran.calico.position(POSITION)
    moves = (CALICO.read_move(state, text) for text in (move, best))
    assert habit(state.view(0), *moves, NO_COSTS | costs) == expected


def test_every_habit_has_a_ruling():
    assert {expected for *_, expected in RULINGS} == set(HABITS)
