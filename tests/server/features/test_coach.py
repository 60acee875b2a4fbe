import json
from dataclasses import asdict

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


def forecast(tab, seat, ply):
    return tab.http.get(f"/ui/tables/{tab.id}/forecast", params={"seat": seat, "ply": ply})


def test_a_forecast_is_the_seats_own_on_turn_or_off_and_is_no_hint(browser):
    game = catamaran.play("calico", ["random"] * 2, seed=1)
    late = game.until(len(game.moves) - 8)
    moves, ply = late.to_json()["moves"], len(late.moves)
    ann, bob = browser(), browser()
    lenient = ann.table("calico", ANN, OPEN, moves=moves, hints=True)
    for seat, tab in enumerate([lenient, bob.join(lenient)]):
        own = catamaran.calico.forecast(late.state.view(seat))
        assert ok(forecast(tab, seat, ply)) == asdict(own)
        assert "stays hidden" in refused(forecast(tab, 1 - seat, ply), 403)
    assert not [notice for notice in lenient.notices if "hint" in notice]
    assert ok(forecast(lenient, 0, 0)) is None  # before the cats are drawn
    assert "has only" in refused(forecast(lenient, 0, ply + 1), 404)
    assert "no seat 2" in refused(forecast(lenient, 2, ply), 404)

    strict = ann.table("calico", ANN, OPEN, moves=moves)
    assert "without hints" in refused(forecast(strict, 0, ply), 403)
    finished = ann.table("calico", ANN, EASY, moves=game.to_json()["moves"])
    assert ok(forecast(bob.open(finished.state), 1, ply)) == asdict(own)


def test_a_review_would_show_hands_so_it_waits_for_the_end(browser):
    assert "other hands" in refused(browser().table("calico", ANN, EASY).post("/review"), 403)


def test_a_review_of_a_game_that_is_still_on_is_noted_as_a_hint(browser):
    tab = browser().table("becalmed", ANN, EASY, moves=FORK)
    ok(tab.post("/review"))
    assert tab.notices == ["Ann takes a hint."]


def test_an_imported_record_is_reviewed_as_in_the_terminal(browser):
    record, visitor = catamaran.play("becalmed", ["easy", "random"], 1, course=SPRINT), browser()
    tab = visitor.open(ok(visitor.upload(json.dumps(record.to_json()))))
    while not (progress := ok(tab.post("/review")))["review"]:
        assert len(progress["so_far"]["expected"]) - 1 == progress["done"] < progress["due"]
    assert progress["review"] == review(record)
