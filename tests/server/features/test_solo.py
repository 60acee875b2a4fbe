import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from sqlalchemy import insert, update

import catamaran
from catamaran.core.playing import play_out
from catamaran.server.features.daily.quilt import blank_record, seed_of
from catamaran.server.features.daily.routes import streak
from catamaran.server.features.statistics.sql import results
from catamaran.server.storage.connecting import open_database
from catamaran.server.storage.schema import notices, tables
from tests.server.clients import ANN, BOB, OPEN, SPRINT, ok, refused
from tests.support.quilts import Builder
from tests.support.server import until

pytestmark = pytest.mark.slow

TODAY = datetime.now(UTC).date()
DAILY = f"/ui/daily/{TODAY}"
TURN = 8  # the most moves that one request may hold


def choices(record):
    return [str(step.move) for step in record.steps() if step.before.actor != "chance"]


def send(tab, moves):
    state = tab.state
    for start in range(0, len(moves), TURN):
        state = ok(tab.move(state["ply"], *moves[start : start + TURN]))
    return state


def sew_daily(browser, bot):
    """Play out the table that the daily quilt gives, and return the game that it must be."""
    record = play_out(blank_record(TODAY), [bot], seed_of(TODAY))
    tab = browser.open(ok(browser.http.post(DAILY)))
    send(tab, choices(record))
    assert ok(tab.get("/record"))["moves"] == record.to_json()["moves"]
    return record


def finish(tab):
    state = tab.state
    while not state["over"]:
        state = ok(tab.move(state["ply"], state["moves"][0]))
    return state


def behind_the_servers_back(server, statement):
    engine = open_database(server.database)
    with engine.begin() as connection:
        connection.execute(statement)
    engine.dispose()


def statistics(browser):
    return ok(browser.http.get("/ui/statistics"))


def test_only_the_first_try_at_the_daily_quilt_counts(browser):
    ann = browser()
    assert ok(ann.http.get(DAILY))["status"] == "new"
    first = sew_daily(ann, catamaran.bot("calico", "random"))
    second = sew_daily(ann, catamaran.bot("calico", "easy"))
    assert first.moves != second.moves
    daily = ok(ann.http.get(DAILY))
    assert (daily["status"], daily["streak"]) == ("finished", 1)
    assert [result["score"] for result in daily["results"]] == [first.state.scores[0]]
    [game] = statistics(ann)
    assert game["score"] == sum(game["sources"].values()) == first.state.scores[0]


def test_many_tabs_at_once_are_given_the_same_try(browser):
    ann = browser()
    with ThreadPoolExecutor(4) as tabs:
        tables = set(tabs.map(lambda _: ok(ann.http.post(DAILY))["id"], range(4)))
    assert tables == {table["id"] for table in ann.tables()}
    assert len(tables) == 1


def test_giving_up_the_daily_quilt_earns_no_second_try(browser):
    ann = browser()
    tab = ann.open(ok(ann.http.post(DAILY)))
    tab.step()
    refused(tab.post("/undo"), 403)
    assert "one counted try" in tab.warnings("leave")[-1]
    ok(tab.forget())
    sew_daily(ann, Builder())
    daily = ok(ann.http.get(DAILY))
    assert (daily["status"], daily["results"], statistics(ann)) == ("given up", [], [])


def test_a_daily_quilt_that_a_bot_finishes_does_not_count(browser):
    ann = browser()
    tab = ann.open(ok(ann.http.post(DAILY)))
    ok(tab.post("/seats/0/bot", bot="random"))
    until(lambda: tab.state["over"])
    assert (ok(ann.http.get(DAILY))["status"], statistics(ann)) == ("given up", [])


def test_a_try_follows_a_profile_to_another_device(browser):
    laptop, phone = browser(), browser()
    table = ok(phone.http.post(DAILY))
    phone.link_to(laptop)
    assert ok(laptop.http.post(DAILY)) == table


@pytest.mark.parametrize("day", [TODAY + timedelta(days=3), TODAY - timedelta(days=3), date.min])
def test_a_day_that_it_is_nowhere_on_earth_is_closed(browser, day):
    http = browser().http
    for answer in (http.post(f"/ui/daily/{day}"), http.get(f"/ui/daily/{day}/par")):
        assert "check the clock" in refused(answer, 422)


def test_a_streak_lasts_until_a_whole_day_is_missed():
    days = [date(2027, 2, 27), date(2027, 2, 28), date(2027, 3, 1), date(2027, 2, 25)]
    assert [streak(days, date(2027, 3, day)) for day in (1, 2, 3)] == [3, 3, 0]


def test_the_ladder_follows_a_try_and_remembers_it_but_not_practice(browser):
    ann = browser()
    tab = ann.table("calico", ANN, options={"scenario": 2})
    rung = ok(ann.http.get("/ui/ladder"))[1]
    assert (rung["playing"], rung["tries"], rung["best"]) == (tab.id, 0, None)
    state = finish(tab)
    finish(tab.follow("/retry", ply=state["ply"] - 1))
    ladder = ok(ann.http.get("/ui/ladder"))
    assert [rung["tries"] for rung in ladder] == [0, 1] + [0] * 8
    assert (ladder[1]["playing"], ladder[1]["best"]) == (None, state["scores"][0])
    assert ladder[1]["conditions"] == state["view"]["players"][0]["conditions"]
    assert ladder[1]["passed"] == bool(state["winners"])
    assert not any(rung["tries"] for rung in ok(browser().http.get("/ui/ladder")))


def test_a_pass_stays_on_the_ladder_whatever_follows_it(browser, server):
    ann = browser()
    record = catamaran.load(Path(__file__).with_name("passed-scenario.json"))
    ok(ann.upload(json.dumps(record.to_json())))
    assert not ok(ann.http.get("/ui/ladder"))[0]["passed"]
    # No test can choose a counted game's draws, so this one is promoted.
    [table] = ann.tables(over=True)
    behind_the_servers_back(server, update(tables).filter_by(id=table["id"]).values(practice=False))
    ok(ann.open(table).forget())
    assert ann.tables(over=True) == []
    finish(ann.table("calico", ANN, options={"scenario": 1}))
    rung = ok(ann.http.get("/ui/ladder"))[0]
    assert (rung["passed"], rung["tries"], rung["best"]) == (True, 2, record.state.scores[0])
    assert all(each["have"] >= each["needed"] for each in rung["conditions"])


def test_at_a_shared_screen_the_statistics_take_the_seat_that_was_chosen(browser):
    bob = browser()
    tab = bob.table("calico", ANN, BOB)
    state = finish(tab)
    assert statistics(bob) == []
    own_seat = f"/ui/tables/{tab.id}/own-seat"
    ok(bob.http.put(own_seat, json={"seat": 1}))
    [game] = statistics(bob)
    assert (game["seat"], game["score"]) == (1, state["scores"][1])
    assert (game["outcome"] == "lost") == (1 not in state["winners"])
    refused(browser().http.post(f"/ui/statistics/losses/{game['id']}/1"), 404)
    refused(browser().http.put(own_seat, json={"seat": 0}), 403)
    ok(bob.http.put(own_seat, json={"seat": None}))
    assert statistics(bob) == []


def test_a_game_stays_in_the_statistics_after_a_rename_and_its_removal(browser):
    bob = browser()
    ok(bob.http.put("/ui/profile", json=BOB))
    tab = bob.table("calico", ANN, BOB, options={"scenario": 10})
    finish(tab)
    [game] = statistics(bob)
    assert (game["seat"], game["scenario"], game["outcome"]) == (1, 10, "failed")
    assert bob.tables(over=True)[0]["ending"]["headline"] == "Nobody passes scenario 10"
    ok(bob.http.put("/ui/profile", json={"name": "Robert"}))
    ok(tab.forget())
    assert (bob.tables(over=True), statistics(bob)) == ([], [game])


def test_a_race_that_a_correction_reopens_is_counted_once(browser):
    ann = browser()
    ok(ann.http.put("/ui/profile", json=ANN))
    tab = ann.table("becalmed", ANN, BOB, options={"course": SPRINT}, real_dice=True)
    send(tab, ["roll", "die 6", "sail r6", "roll", "die 6", "sail g6"])
    send(tab, ["roll", "die 1", "sail finish", "roll", "die 0"])
    assert [game["outcome"] for game in statistics(ann)] == ["won"]
    send(tab.follow("/undo"), ["die 1", "sail finish"])
    assert [game["outcome"] for game in statistics(ann)] == ["drawn"]


@pytest.mark.parametrize("first_opens_the_link", [True, False])
def test_of_two_merged_tries_at_one_daily_quilt_the_first_counts(browser, first_opens_the_link):
    first, second = browser(), browser()
    score = sew_daily(first, catamaran.bot("calico", "random")).state.scores[0]
    sew_daily(second, catamaran.bot("calico", "easy"))
    first.link_to(second) if first_opens_the_link else second.link_to(first)
    assert [result["score"] for result in ok(second.http.get(DAILY))["results"]] == [score]
    assert [game["score"] for game in statistics(second)] == [score]
    assert [second.open(table).state["practice"] for table in second.tables(over=True)] == [
        True,
        False,
    ]


def test_yesterdays_unfinished_try_can_be_reached_and_finished(browser):
    ann, yesterday = browser(), (datetime.now(UTC) - timedelta(hours=11.9)).date()
    table = ok(ann.http.post(f"/ui/daily/{yesterday}"))
    today = f"/ui/daily/{(datetime.now(UTC) + timedelta(hours=12.1)).date()}"
    assert ok(ann.http.get(today))["unfinished"] == [{"day": str(yesterday), "table": table["id"]}]
    finish(ann.open(table))
    daily = ok(ann.http.get(today))
    assert (daily["unfinished"], daily["streak"]) == ([], 1)


def test_a_stored_game_with_a_hint_is_marked_and_sets_no_best_score(browser, server):
    ann = browser()
    for tab in (
        ann.table("calico", ANN, options={"scenario": 10}),
        ann.open(ok(ann.http.post(DAILY))),
    ):
        finish(tab)
        hint = {"number": 1, "ply": 9, "kind": "hint", "seat": 0, "text": "A hint.", "at": 0}
        behind_the_servers_back(server, insert(notices).values(table_id=tab.id, **hint))
    assert [each["hinted"] for each in ann.tables(over=True) + statistics(ann)] == [True] * 4
    assert [result["hinted"] for result in ok(ann.http.get(DAILY))["results"]] == [True]
    rung = ok(ann.http.get("/ui/ladder"))[9]
    assert (rung["tries"], rung["best"], rung["hinted"]) == (1, None, True)
    [score] = finish(ann.table("calico", ANN, options={"scenario": 10}))["scores"]
    rung = ok(ann.http.get("/ui/ladder"))[9]
    assert (rung["tries"], rung["best"], rung["hinted"]) == (2, score, False)


def test_a_hint_marks_only_its_own_seat_and_outlasts_an_undo(browser):
    ann, bob = browser(), browser()
    options = {"course": SPRINT}
    tab = ann.table("becalmed", ANN, OPEN, options=options, real_dice=True, hints=True)
    bob.join(tab)
    send(tab, ["roll", "die 6"])
    ok(tab.http.post(f"/ui/tables/{tab.id}/hint", params={"ply": 2}))
    tab = tab.follow("/undo")
    bobs = bob.open(tab)
    send(tab, ["die 6", "sail r6"])
    send(bobs, ["roll"])
    send(tab, ["die 0", "roll", "die 1", "sail finish"])
    send(bobs, ["roll"])
    assert [seat["hinted"] for seat in send(tab, ["die 0"])["seats"]] == [True, False]
    for player, hinted in ((ann, True), (bob, False)):
        listed = player.tables(over=True) + statistics(player)
        assert [each["hinted"] for each in listed] == [hinted] * 2


def test_losses_from_the_first_release_open_and_are_graded_afresh(browser, server):
    ann = browser()
    ok(ann.http.put("/ui/profile", json=ANN))
    tab = ann.table("becalmed", ANN, BOB, options={"course": SPRINT}, real_dice=True)
    send(tab, ["roll", "die 3", "sail r3", "roll", "die 0", "roll", "die 1", "sail r2"])
    send(tab, ["roll", "die 6", "sail g6", "roll", "die 0", "roll", "die 1", "sail finish"])
    stored = [{"verb": "sail", "loss": 0.5}]
    behind_the_servers_back(
        server, update(results).filter_by(table_id=tab.id).values(losses=stored)
    )
    assert [(game["losses"], game["outdated"]) for game in statistics(ann)] == [(stored, True)]
    [loss] = ok(ann.http.post(f"/ui/statistics/losses/{tab.id}/0"))
    assert (loss["ply"], loss["habit"]) == (7, "not-looking-ahead")
    assert loss["habit"] in ok(ann.http.get("/ui/statistics/habits"))["becalmed"]
    [game] = statistics(ann)
    assert ([each["loss"] for each in game["losses"]], game["outdated"]) == ([loss["loss"]], False)
