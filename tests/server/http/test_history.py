"""Replays, records in and out, Undo, and trying again."""

import json
import re

import pytest

import catamaran
from catamaran.server.live.tables import Tables
from tests.server.clients import ANN, EASY, OPEN, SPRINT, ok, play_out, refused


@pytest.fixture(scope="module")
def calico():
    return catamaran.play("calico", ["easy", "random"], seed=1).to_json() | {
        "players": ["Zo\u00eb", "random"]
    }


def imported(browser, data):
    return browser.open(ok(browser.upload(json.dumps(data))))


def test_a_replay_has_a_view_and_a_log_for_every_ply(browser, calico):
    table = imported(browser(), calico)
    replay = ok(table.get("/replay", seat=1))
    steps = list(catamaran.load(calico).steps())
    assert [step["move"] for step in replay["steps"]] == calico["moves"]
    assert [step["view"] for step in replay["steps"]] == json.loads(
        json.dumps([step.after.view(1).to_json() for step in steps])
    )
    assert " with " in replay["steps"][-1]["log"][-1]["text"]
    later = ok(table.get("/replay", seat=1, start=50))
    assert (later["opening"], later["steps"]) == (replay["steps"][49]["view"], replay["steps"][50:])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_comes_out_as_it_went_in(browser, calico, encoding):
    me = browser()
    text = json.dumps(calico, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    table = me.open(ok(me.upload(text.encode(encoding))))
    assert ok(table.get("/record")) == calico
    assert [each["practice"] for each in me.tables(over=True)] == [True]


def test_an_imported_proof_is_checked_and_kept(browser):
    table = browser().table("becalmed", ANN, EASY, options={"course": SPRINT})
    play_out(table)
    record = ok(table.get("/record"))
    assert ok(imported(browser(), record).get("/record")) == record
    record["fairness"]["seed"] = "another"
    assert "does not match" in refused(browser().upload(json.dumps(record)), 422)


def test_an_unfinished_import_carries_on_against_its_bots(browser, calico):
    table = imported(browser(), calico | {"moves": calico["moves"][:6]})
    assert [seat["kind"] for seat in table.turn()["seats"]] == ["person", "bot"]


def test_a_bad_file_is_refused_with_the_place_and_the_cause(browser, calico):
    me = browser()
    assert refused(me.upload(b'{\n"format" 1}'), 422).startswith("line 2, column 10")
    assert "newer version" in refused(me.upload(json.dumps(calico | {"format": 2})), 422)
    assert "move 1 " in refused(me.upload(json.dumps(calico | {"moves": ["take 1"]})), 422)
    assert "5 MB" in refused(me.upload(b" " * (5 * 1024**2 + 1)), 413)
    assert me.tables() == []


def test_undo_goes_back_a_whole_turn_at_a_practice_table_and_closes_the_old_one(browser):
    me = browser()
    table = me.table("calico", ANN, EASY, options={"goals": "none"})
    refused(table.post("/undo"), 409)
    before = table.state
    ok(table.move(before["ply"], before["moves"][0], "take 2"))
    later = table.turn()
    again = table.follow("/undo")
    state = again.state
    assert (state["ply"], state["view"]) == (before["ply"], before["view"])
    assert (state["practice"], state["commitment"]) == (True, None)
    assert table.state["replaced_by"] == again.id
    assert "closed" in refused(table.move(later["ply"], later["moves"][0]), 409)
    refused(table.get("/record"), 403)
    assert [each["id"] for each in me.tables()] == [again.id]


def test_after_undo_the_draws_that_were_seen_do_not_come_again(browser):
    table, markets = browser().table("calico", ANN, options={"goals": "none"}), set()
    for _ in range(5):  # five equal pairs of draws would be one chance in a million million
        state = table.state
        after = ok(table.move(state["ply"], state["moves"][0], "take 1"))
        markets.add(tuple(after["view"]["market"]))
        table = table.follow("/undo")
    assert len(markets) > 1


def test_undo_is_not_for_tables_with_other_people(browser):
    table = browser().table("calico", ANN, OPEN)
    browser().join(table)
    assert not table.step()["can_undo"]
    refused(table.post("/undo"), 403)


def test_a_finished_game_can_be_tried_again_from_any_ply(browser, calico):
    table = imported(browser(), calico)
    state = table.follow("/retry", ply=14).state
    assert (state["ply"], state["practice"], state["players"]) == (
        14,
        True,
        ["Zo\u00eb", "Random bot"],
    )
    assert calico["moves"][14] in state["moves"]
    refused(table.post("/retry", ply=999), 422)


def test_trying_again_from_a_roll_of_the_die_seats_you_at_the_next_decision(browser):
    record, visitor = catamaran.play("becalmed", ["easy", "easy"], seed=1), browser()
    data = record.to_json() | {"players": ["easy", "easy"]}
    tab = visitor.open(ok(visitor.upload(json.dumps(data))))
    assert sum(seat["yours"] for seat in tab.follow("/retry", ply=1).state["seats"]) == 1


def test_a_listed_game_is_replayed_once_for_a_glance_that_shows_no_hand(browser, monkeypatch):
    me = browser()
    table = me.table("calico", ANN, {"name": "Bo"}, options={"beginner": True}, clock=600)
    table.step()
    [row] = me.tables()
    assert (row["turn"], row["actor"], row["glance"]["variant"]) == (1, 0, "Beginner game")
    assert 0 < row["seconds_left"] <= 600
    [(_, sewn)] = row["glance"]["picture"]["sewn"].items()
    assert re.findall(r"[a-z]+-(?:dots|stripes|ferns|flowers|vines|quatrefoil)", str(row)) == [sewn]

    monkeypatch.delattr(Tables, "get")
    assert [each["glance"] for each in me.tables()] == [row["glance"]]


def test_only_the_latest_guided_table_of_each_game_is_listed(browser):
    me, other = browser(), browser()
    plain, _, latest = (me.table("becalmed", ANN, EASY, script=s) for s in ([], ["roll"], ["roll"]))
    other.table("becalmed", ANN, EASY, script=["roll"])
    listed = {row["id"]: row["guided"] for row in me.tables()}
    assert listed == {plain.id: False, latest.id: True}
