import pytest

import catamaran
from catamaran.core.names import told_apart
from catamaran.core.text import is_blank


def test_namesakes_are_numbered_around_a_number_that_is_taken():
    assert told_apart(["Ann", "ann", "Ann 1", "Bob"]) == ["Ann 2", "ann 3", "Ann 1", "Bob"]


@pytest.mark.parametrize("name", ["", " ", "\u200b\u200d", "\u3164", "\u2800", "\u0301", "\ufe0f"])
def test_a_name_that_shows_nothing_is_blank(name):
    assert is_blank(name)


@pytest.mark.parametrize("name", ["?", "\u200bA", "\U0001f469\u200d\U0001f4bb", "\U0001fae9"])
def test_a_name_that_shows_anything_is_not(name):
    assert not is_blank(name)


def test_a_record_tells_a_person_from_the_bot_of_the_same_name():
    record = catamaran.play("becalmed", ["easy"] * 2, seed=1).played_by(["master"] * 2, people=[0])
    loaded = catamaran.load(record.to_json()).until(2)
    assert [loaded.level_at(seat) for seat in (0, 1)] == [None, "master"]
    assert "person_seats" not in record.played_by(["Ann", "master"], people=[0]).to_json()


@pytest.mark.parametrize("people", [[2], [-1], ["0"], [True], "0", 1])
def test_people_must_be_seats(people):
    with pytest.raises(catamaran.InvalidRecord, match='"person_seats" must list seats'):
        catamaran.load({"format": 1, "game": "becalmed", "moves": [], "person_seats": people})
