import json

import pytest

import catamaran
from catamaran.core.review import review
from tests.server.clients import ANN, EASY, OPEN, SPRINT, ok, refused

pytestmark = pytest.mark.slow

FORK = ["roll", "die 5", "sail r5g5", "roll", "die 0", "roll", "die 3"]


def hint(tab, ply=None):
    ply = len(FORK) if ply is None else ply
    return tab.http.post(f"/ui/tables/{tab.id}/hint", params={"ply": ply})


def test_a_hint_against_bots_is_given_and_noted_once(browser):
    tab = browser().table("becalmed", ANN, EASY, moves=FORK)
    given = ok(hint(tab))
    assert sorted(each["move"] for each in given["worths"]) == sorted(tab.state["moves"])
    assert ok(hint(tab)) == given
    assert tab.notices == ["Ann takes a hint."]
    assert refused(hint(tab, ply=0), 409) == "the game has moved on"


def test_with_other_people_hints_are_off_unless_the_table_has_them(browser):
    ann, bob = browser(), browser()
    strict = ann.table("becalmed", ANN, OPEN, moves=FORK)
    bob.join(strict)
    assert "without hints" in refused(hint(strict), 403)
    assert "without hints" in refused(strict.post("/review"), 403)

    lenient = ann.table("becalmed", ANN, OPEN, moves=FORK, hints=True)
    bobs = bob.join(lenient)
    assert "whose turn it is" in refused(hint(bobs), 403)
    ok(hint(lenient))
    assert "Ann takes a hint." in bobs.notices


def test_a_review_would_show_hands_so_it_waits_for_the_end(browser):
    assert "other hands" in refused(browser().table("calico", ANN, EASY).post("/review"), 403)


def test_an_imported_record_is_reviewed_as_in_the_terminal(browser):
    record, visitor = catamaran.play("becalmed", ["easy", "random"], 1, course=SPRINT), browser()
    tab = visitor.open(ok(visitor.upload(json.dumps(record.to_json()))))
    while not (progress := ok(tab.post("/review")))["review"]:
        assert progress["done"] < progress["due"]
    assert progress["review"] == review(record)
