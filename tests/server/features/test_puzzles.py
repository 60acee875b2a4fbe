import pytest

import catamaran
from catamaran.core.puzzles import shipped_puzzles
from catamaran.core.review import review
from catamaran.games import GAMES
from catamaran.server.features.puzzles.schedule import WAITS, Card, answered
from tests.server.clients import ANN, BOB, ok, refused
from tests.server.features.test_solo import send

pytestmark = pytest.mark.slow


def listed(browser):
    return ok(browser.http.get("/ui/puzzles"))


def own(browser):
    return [each for each in listed(browser)["puzzles"] if each["grade"] == "own"]


def status(browser, puzzle):
    return ok(browser.http.get(f"/ui/puzzles/{puzzle}"))["puzzle"]["status"]


def answer(browser, puzzle, move):
    return browser.http.post(f"/ui/puzzles/{puzzle}/answer", json={"move": move})


def test_a_puzzle_comes_back_later_each_time_it_is_solved_and_soon_after_a_miss():
    card, waits = Card(), []
    for solved in [True] * len(WAITS) + [False, True]:
        now = card.due_at
        card = answered(card, solved, now)
        assert answered(card, not solved, card.due_at - 1) == card
        waits.append(card.due_at - now)
    assert waits == [*WAITS[1:], WAITS[-1], WAITS[0], WAITS[1]]


def test_only_the_first_answer_counts_and_the_further_progress_outlasts_a_merge(browser):
    phone, laptop = browser(), browser()
    first, second, *_ = shipped_puzzles(GAMES["becalmed"])
    assert '"fly"' in refused(answer(phone, first.id, "fly"), 422)
    assert status(phone, first.id) == "new"

    missed = ok(answer(phone, first.id, first.tempting))
    assert not missed["solved"]
    assert missed["reply"]["verdicts"][0]["decision"]["best"] == first.best
    again = ok(answer(phone, first.id, first.best))
    assert (again["solved"], again["puzzle"]["status"]) == (True, "missed")
    assert 0 < again["puzzle"]["due_in"] <= WAITS[0]
    assert ok(answer(phone, second.id, second.best))["puzzle"]["due_in"] is None

    ok(answer(laptop, first.id, first.best))
    given_up = ok(answer(laptop, second.id, None))
    assert (given_up["puzzle"]["status"], given_up["reply"]["verdicts"]) == ("missed", [])
    laptop.link_to(phone)
    assert [status(laptop, each.id) for each in (first, second)] == ["solved", "solved"]


def test_your_clear_mistakes_become_puzzles_for_you_alone(browser):
    record, ann = catamaran.play("becalmed", ["random", "easy"], 4, course="fastnet"), browser()
    found = review(record)
    decisions = {each["ply"]: each for each in found["decisions"]}
    costliest = [decisions[ply] for ply in found["accounts"][0]["costliest"]]
    clear = [each for each in costliest if each["grade"] in ("mistake", "blunder")]
    assert 0 < len(clear) < len(costliest)
    ok(ann.http.put("/ui/profile", json=ANN))
    tab = ann.table("becalmed", ANN, BOB, options=record.options, real_dice=True)
    send(tab, record.moves)

    assert listed(ann)["ungraded"] == [{"table_id": tab.id, "seat": 0}]
    ok(ann.http.post(f"/ui/statistics/losses/{tab.id}/0"))
    puzzles = [each["id"] for each in own(ann)]
    openings = [ok(ann.http.get(f"/ui/puzzles/{each}"))["opening"] for each in puzzles]
    assert [each["frame"]["ply"] for each in openings] == [each["ply"] for each in clear]
    solved = ok(answer(ann, puzzles[0], clear[0]["best"]))
    assert solved["reply"]["original"]["decision"] == clear[0]
    assert WAITS[0] < solved["puzzle"]["due_in"] <= WAITS[1]

    other = browser()
    assert "somebody else" in refused(answer(other, puzzles[0], clear[0]["best"]), 404)
    ann.link_to(other)
    assert [each["status"] for each in own(other)][:1] == ["solved"]
