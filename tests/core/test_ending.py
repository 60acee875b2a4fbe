import pytest

import catamaran
from catamaran.core.ending import Ending

NAMES = ["Ann", "Bob", "Cat"]


@pytest.mark.parametrize(
    ("ending", "outcome", "to_ann", "to_anyone"),
    [
        (Ending([11, 6], [0]), "won", "You win", "Ann wins"),
        (Ending([6, 11], [1]), "lost", "Bob wins", "Bob wins"),
        (Ending([6, 6], [0, 1]), "drawn", "A draw", "A draw"),
        (Ending([0, 0], []), "drawn", "A draw", "A draw"),
        (
            Ending([6, 6, 2], [0, 1]),
            "shared",
            "You share the win with Bob",
            "Ann and Bob share the win",
        ),
        (Ending([60], [0]), "finished", "Finished", "Finished"),
        (Ending([60], [0], 4), "passed", "You pass scenario 4", "Ann passes scenario 4"),
        (Ending([60], [], 4), "failed", "Scenario 4 not passed", "Scenario 4 not passed"),
        (Ending([47, 15], [], 4), "failed", "Nobody passes scenario 4", "Nobody passes scenario 4"),
        (Ending([70, 60], [1], 4), "failed", "Bob passes scenario 4", "Bob passes scenario 4"),
        (
            Ending([70, 60], [0, 1], 4),
            "passed",
            "You pass scenario 4, along with Bob",
            "Ann and Bob pass scenario 4",
        ),
    ],
)
def test_an_ending_is_told_as_it_was(ending, outcome, to_ann, to_anyone):
    assert ending.outcome(0) == outcome
    assert (ending.headline(NAMES, reader=0), ending.headline(NAMES)) == (to_ann, to_anyone)


def test_the_winning_score_comes_first():
    assert Ending([6, 11], [1]).score_line() == "11\N{EN DASH}6"


def test_a_scenario_is_known_from_the_games_options():
    state = catamaran.play("calico", ["random"] * 2, seed=1, scenario=4).state
    assert Ending.of(state).headline(NAMES) == "Nobody passes scenario 4"
