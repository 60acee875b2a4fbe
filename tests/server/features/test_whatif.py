import json

import pytest

import catamaran
from catamaran.core.review import judged
from catamaran.server.features.whatif.schemas import LONGEST_LINE
from catamaran.server.features.whatif.variation import Branch, opening, reply
from tests.server.clients import ANN, EASY, OPEN, ok, refused
from tests.server.features.test_coach import FORK

pytestmark = pytest.mark.slow

AT_THE_FORK = len(FORK)
QUILTS = catamaran.play("calico", ["easy", "easy"], seed=3)
TAKES = [ply for ply, move in enumerate(QUILTS.moves) if move.verb == "take"][::2]


def branch(record, ply):
    original = str(record.moves[ply])
    return Branch(record.to_json(), ply, 0, original, ["Ann", "Bo"], [None, "easy"], "seed")


def what_if(tab, ply, *moves, line=()):
    body = {"line": line, "moves": moves}
    return tab.http.post(f"/ui/tables/{tab.id}/what-if", params={"ply": ply}, json=body)


def test_a_finished_game_is_tried_again_with_its_own_draws_and_the_reviews_verdict():
    ply, steps = TAKES[-2], list(QUILTS.steps())
    other = next(move for move in steps[ply].before.moves() if move != steps[ply].move)
    first = reply(branch(QUILTS, ply), [], [other])
    assert first["original"]["decision"] == judged(QUILTS.rules, ply, 0, steps[ply])
    assert [each["decision"]["move"] for each in first["verdicts"]] == [other]
    same_draw = steps[ply].before.play(other).play(QUILTS.moves[ply + 1])
    assert first["frames"][0]["view"] == same_draw.view(0).to_json()
    assert [move.split()[0] for move in first["line"]] == ["take", "place", "take"]

    second = reply(branch(QUILTS, ply), first["line"], first["moves"][:1])
    assert second["verdicts"][0]["frame"]["view"] == first["frames"][-1]["view"]
    assert second["original"] is None


def test_an_unfinished_game_gives_away_neither_a_hand_nor_a_draw():
    game, ply = QUILTS.until(TAKES[1]), TAKES[0]
    moves, steps = [*map(str, game.moves[: ply + 2])], list(game.steps())
    view = steps[ply].before.view(0)

    def with_another_draw(at):
        for draw in steps[at].before.moves():
            try:
                changed = game.until(0).extended([*moves[:at], draw, *moves[at + 1 :]])
            except catamaran.IllegalMove:
                continue
            if draw != moves[at] and changed.until(ply).state.view(0) == view:
                return changed
        return None

    draws = [at for at, move in enumerate(moves) if move.startswith("draw")]
    secrets_changed = [*filter(None, map(with_another_draw, draws))]
    assert len(secrets_changed) == 3  # the rival's two patches, and the draw to come
    told = opening(branch(game, ply)), reply(branch(game, ply), [], [moves[ply]])
    for other in secrets_changed:
        assert (opening(branch(other, ply)), reply(branch(other, ply), [], [moves[ply]])) == told


def test_anyone_may_try_moves_in_a_finished_game_and_nothing_is_stored(browser):
    record, owner = catamaran.play("becalmed", ["easy", "easy"], 4, course="fastnet"), browser()
    tab = owner.open(ok(owner.upload(json.dumps(record.to_json()))))
    before, visitor = tab.state, browser()
    start = ok(visitor.open(tab).get("/what-if", ply=0))
    assert len(start["moves"]) > 1
    tried = ok(what_if(visitor.open(tab), start["frame"]["ply"], start["moves"][-1]))
    assert tried["frames"][-1]["actor"] == start["seat"]
    assert (tab.state, visitor.tables(), visitor.tables(over=True)) == (before, [], [])


def test_while_the_game_goes_on_a_tried_move_is_a_hint(browser):
    ann, bob = browser(), browser()
    strict = ann.table("becalmed", ANN, OPEN, moves=FORK)
    bob.join(strict)
    assert "without hints" in refused(what_if(strict, 0, "roll"), 403)

    lenient = ann.table("becalmed", ANN, OPEN, moves=FORK, hints=True)
    bobs = bob.join(lenient)
    assert "no choice" in refused(lenient.get("/what-if", ply=AT_THE_FORK), 409)
    now = lenient.step()["ply"]
    assert "only its players" in refused(browser().open(lenient).get("/what-if", ply=0), 403)
    assert "no choice" in refused(bobs.get("/what-if", ply=0), 409)
    start = ok(lenient.get("/what-if", ply=now))
    assert start["frame"]["ply"] == AT_THE_FORK
    assert "Ann takes a hint." not in bobs.notices
    for move in start["moves"][:2]:
        ok(what_if(lenient, AT_THE_FORK, move))
    assert bobs.notices.count("Ann takes a hint.") == 1


def test_a_closed_table_and_moves_that_cannot_be_played_are_refused(browser):
    tab = browser().table("becalmed", ANN, EASY, moves=FORK)
    sail = tab.state["moves"][0]
    tab.step()
    assert refused(what_if(tab, AT_THE_FORK, "roll"), 422).startswith('move 8 "roll": ')
    assert "not your turn" in refused(what_if(tab, AT_THE_FORK, sail, "roll"), 422)
    endless = ["roll"] * (LONGEST_LINE + 1)
    assert refused(what_if(tab, AT_THE_FORK, sail, line=endless), 422).startswith("line: ")
    assert tab.notices == []
    ok(tab.post("/undo"))
    assert "closed" in refused(what_if(tab, AT_THE_FORK, sail), 409)
