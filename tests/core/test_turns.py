from collections import Counter

import pytest

import catamaran
from catamaran.core.turns import turn_name, turn_numbers


@pytest.mark.parametrize("players", [1, 2, 4])
def test_each_quilter_has_turns_1_to_22_and_a_turn_keeps_its_refill(players):
    record = catamaran.play("calico", ["random"] * players, seed=1)
    numbered = list(zip(turn_numbers(record), record.moves, strict=True))
    sewn = Counter(number for number, move in numbered if move.verb == "place")
    assert sewn == dict.fromkeys(range(1, 23), players)
    assert {move.verb for number, move in numbered if not number} == {
        "cat",
        "offer",
        "goals",
        "draw",
    }
    assert next(move.verb for number, move in numbered if number == 2) == "place"


def test_a_race_has_as_many_turns_as_rounds():
    record = catamaran.play("becalmed", ["random"] * 3, seed=1)
    numbers = turn_numbers(record)
    assert (numbers[0], numbers[-1]) == (1, record.state.round)


def test_the_set_up_has_no_number():
    assert [turn_name(0), turn_name(9)] == ["Set-up", "Turn 9"]
