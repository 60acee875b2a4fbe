"""What people do at a table, through the page's routes."""

import pytest

from tests.server.clients import ANN, BOB, EASY, OPEN, SPRINT, code_in, ok, play_out, refused
from tests.support.server import until


@pytest.fixture
def pair(browser):
    ann = browser().table("becalmed", ANN, OPEN, options={"course": SPRINT})
    return ann, browser().join(ann)


def kinds(tab):
    return [seat["kind"] for seat in tab.state["seats"]]


def test_joining_twice_takes_one_seat(browser):
    table, bob = browser().table("calico", ANN, OPEN, OPEN), browser()
    bob.join(table)
    assert kinds(bob.join(table)) == ["person", "person", "open"]


def test_a_spectator_can_share_the_watch_link_but_not_invite(browser, server):
    table = browser().table("calico", ANN, OPEN)
    watcher = browser().open(table)
    refused(watcher.get("/invite"), 403)
    (link,) = ok(watcher.get("/watch"))["links"]
    assert (link["url"], link["reach"]) == (f"{server.url}/t/{table.id}", "computer")
    assert link["qr"][0].startswith("11111110")


def test_a_bot_in_the_last_open_seat_starts_the_game(browser):
    table = browser().table("calico", ANN, OPEN)
    refused(browser().open(table).post("/seats/1/bot", bot="easy"), 403)
    refused(table.post("/seats/1/bot", bot="grandmaster"), 422)
    refused(table.post("/seats/2/bot", bot="easy"), 404)
    ok(table.post("/seats/1/bot", bot="easy"))
    assert table.state["moves"]


def test_moves_sent_together_are_played_together_or_not_at_all(browser):
    table = browser().table("calico", ANN, options={"goals": "none"})
    state = table.state
    refused(table.move(state["ply"], state["moves"][0], "take 9"), 422)
    assert table.state["ply"] == state["ply"]
    steps = ok(table.move(state["ply"], state["moves"][0], "take 1"))["steps"]
    assert [step["move"] for step in steps] == [state["moves"][0], "take 1", None, None]
    assert [step["view"] is not None for step in steps] == [True, False, False, True]


def test_a_socket_brings_each_step_once_and_a_new_one_brings_what_was_missed(browser):
    table = browser().table("calico", ANN, EASY, EASY)
    with table.live() as socket:
        plies = [step["ply"] for step in socket.next()["steps"]]
        table.step()
        while len(plies) < table.turn()["ply"]:
            plies += [step["ply"] for step in socket.next()["steps"]]
    assert plies == list(range(table.state["ply"]))
    table.step()
    table.step()
    now = table.turn()
    with table.live(ply=len(plies)) as socket:
        missed = socket.next()["steps"]
    assert [step["ply"] for step in missed] == list(range(len(plies), now["ply"]))
    assert all(step["log"] for step in missed if step["actor"] != "chance")
    assert all(step["view"] for step in missed if (step["move"] or "").startswith("place"))


def test_a_socket_answers_a_ping(pair):
    with pair[0].live() as socket:
        socket.next()
        socket.connection.send("ping")
        assert "pong" in socket.connection


def test_everyone_sees_who_is_connected(pair, browser):
    ann, bob = pair

    def present(state):
        return [seat["connected"] for seat in state["seats"]], state["watchers"]

    with ann.live() as socket:
        assert present(socket.next()) == ([True, False], 0)
        with bob.live(), bob.live(), browser().open(ann).live():
            socket.until(lambda state: present(state) == ([True, True], 1))
        socket.until(lambda state: present(state) == ([True, False], 0))


def test_chat_reaches_the_table_as_text_under_the_speakers_name(pair, browser):
    ann, bob = pair
    watcher = browser()
    ok(watcher.http.put("/ui/profile", json={"name": "Gran"}))
    with ann.live(notices=len(ann.notices)) as socket:
        ok(bob.post("/chat", text="<i>hello</i>\x07"))
        (said,) = socket.until(lambda state: state["notices"])["notices"]
        assert (said["seat"], said["name"], said["text"]) == (1, "Bob", "<i>hello</i>\ufffd")
        ok(watcher.open(ann).post("/chat", text="go on"))
        (said,) = socket.until(lambda state: state["notices"])["notices"]
        assert (said["kind"], said["seat"], said["name"]) == ("chat", None, "Gran")
    assert "at most 500" in refused(ann.post("/chat", text="x" * 501), 422)


def test_leaving_hands_the_seat_to_a_bot_until_its_owner_returns(browser):
    ann = browser().table("calico", ANN, OPEN)
    bob = browser().join(ann)
    ok(ann.post("/leave"))
    assert bob.turn()["seats"][0]["kind"] == "left"
    assert "no seat" in refused(ann.move(0, "take 1"), 403)
    ok(ann.post("/return"))
    bob.step()
    assert ann.turn()["actor"] == 0
    assert ann.notices[-2:] == ["The easy bot is playing for Ann.", "Ann came back."]


def test_when_the_clock_runs_out_a_bot_plays_the_whole_turn_and_the_seat_is_kept(browser):
    ann = browser().table("calico", ANN, OPEN, options={"goals": "none"}, clock=1)
    assert ann.state["seconds_left"] is None
    browser().join(ann)
    state = until(lambda: (state := ann.state)["ply"] > 12 and state)
    assert [step["actor"] for step in state["steps"][10:13]] == [0, 0, "chance"]
    assert [n["text"] for n in state["notices"] if 10 <= n["ply"] < 13] == [
        "Ann ran out of time, so a bot played the turn."
    ]
    assert kinds(ann) == ["person", "person"]
    ok(ann.forget())


def test_a_rematch_rotates_the_seats_waits_for_everyone_and_keeps_the_tally(pair, browser):
    ann, bob = pair
    refused(ann.post("/rematch"), 409)
    first = play_out(ann, bob)
    refused(browser().open(ann).post("/rematch"), 403)
    ann_again = ann.follow("/rematch")
    assert bob.state["rematch"] == ann_again.id
    bob_again = bob.follow("/rematch")
    assert (bob_again.id, kinds(bob_again)) == (ann_again.id, ["invited", "person"])
    assert bob_again.state["commitment"] not in (None, first["commitment"])
    ok(bob_again.post("/accept", entropy="mine"))
    second = play_out(ann_again, bob_again)
    assert [(seat["name"], seat["wins"]) for seat in second["seats"]] == [
        ("Bob", (1 in first["winners"]) + (0 in second["winners"])),
        ("Ann", (0 in first["winners"]) + (1 in second["winners"])),
    ]
    assert ok(ann_again.get("/proof"))["fairness"]["entropy"] == ["mine", ""]


def test_a_personal_link_moves_a_seat_and_only_the_newest_works(pair, browser):
    ann, _ = pair
    old, new = code_in(ok(ann.post("/link"))), code_in(ok(ann.post("/link")))
    phone = browser().open(ann)
    refused(phone.post("/claim", code=old), 403)
    moved = ok(phone.post("/claim", code=new))
    assert (moved["moves"], moved["host"]) == (["roll"], True)
    assert (ann.state["seat"], ann.state["host"]) == (None, False)


def test_a_player_reissues_an_absent_seat_and_everyone_is_told(pair, browser):
    ann, bob = pair
    refused(browser().open(ann).post("/seats/0/link"), 403)
    with bob.live() as socket:
        socket.next()
        refused(ann.post("/seats/1/link"), 409)
    until(lambda: not ann.state["seats"][1]["connected"])
    code = code_in(ok(ann.post("/seats/1/link")))
    found = ok(browser().open(ann).post("/claim", code=code))
    assert (found["seat"], found["host"], bob.state["seat"]) == (1, False, None)
    assert bob.notices[-2:] == ["Ann made a new link for Bob.", "Bob moved to another device."]


def test_a_seat_that_a_rivals_link_took_stays_listed_and_can_be_taken_back(browser):
    phone, laptop, bob = browser(), browser(), browser()
    table = phone.table("calico", ANN, OPEN, clock=3 * 24 * 3600)
    rival = bob.join(table)
    code = code_in(ok(rival.post("/seats/0/link")))
    ok(rival.post("/claim", code=code))
    phone.link_to(laptop)
    assert [(each["id"], each["seat_taken"]) for each in laptop.tables()] == [(table.id, True)]
    refused(rival.post("/reclaim"), 403)
    ok(laptop.open(table).post("/reclaim"))
    assert (table.state["seat"], table.state["host"], rival.state["host"]) == (0, True, False)
    assert [seat["guest"] for seat in table.state["seats"]] == [False, False]
    refused(rival.post("/claim", code=code), 403)

    ok(rival.post("/claim", code=code_in(ok(rival.post("/seats/0/link")))))
    ok(table.forget())
    assert (laptop.tables(), rival.state["closed"]) == ([], False)


def test_the_list_holds_only_ones_own_tables_and_says_whose_turn_it_is(browser):
    ann, bob = browser(), browser()
    table = ann.table("becalmed", ANN, OPEN, options={"course": SPRINT})
    assert (bob.tables(), ann.tables()[0]["your_turn"]) == ([], False)
    rival = bob.join(table)
    assert [each.tables()[0]["your_turn"] for each in (ann, bob)] == [True, False]
    play_out(table, rival)
    assert (ann.tables(), ann.tables(over=True)[0]["ending"]) == ([], table.state["ending"])


def test_forgetting_a_table_closes_it_unless_someone_is_still_playing(pair):
    ann, bob = pair
    ok(ann.forget())
    assert (bob.turn()["closed"], kinds(bob)) == (False, ["left", "person"])
    refused(ann.post("/return"), 403)
    ok(bob.forget())
    assert bob.state["closed"]


def test_a_clock_costs_one_turn_even_when_the_rival_misses_theirs(browser):
    course = SPRINT | {"orange": ["g1"]}
    moves = ["roll", "die 0", "roll", "die 1", "sail g1"]
    table = browser().table("becalmed", ANN, BOB, options={"course": course}, moves=moves, clock=1)
    state = until(lambda: (state := table.state)["ply"] > len(moves) + 3 and state)
    rolls = [step["ply"] for step in state["steps"][len(moves) :] if step["move"] == "roll"]
    assert [notice["ply"] for notice in state["notices"]][:2] == rolls[:2]
    ok(table.forget())


def test_a_game_is_not_closed_on_someone_for_whom_a_bot_is_playing(pair):
    ann, bob = pair
    ok(bob.post("/leave"))
    ok(ann.forget())
    assert until(lambda: bob.state["over"])


def test_whoever_asks_for_a_rematch_plays_it_though_they_had_left(pair):
    ann, bob = pair
    ok(bob.post("/leave"))
    play_out(ann)
    assert kinds(bob.follow("/rematch")) == ["person", "invited"]


def test_opening_a_seat_link_can_be_previewed(pair, browser):
    ann, bob = pair
    code = code_in(ok(bob.post("/link")))
    with bob.live() as socket:
        socket.next()
        seen = ok(ann.post("/claim/preview", code=code))
    assert seen == {"names": ["Bob"], "yours": False, "connected": True, "playing": ["Ann"]}
    assert ok(bob.post("/claim/preview", code=code))["yours"]
    refused(ann.post("/claim/preview", code="wrong"), 403)


def test_a_seat_that_is_moved_at_a_finished_table_moves_at_its_rematch_too(pair, browser):
    ann, bob = pair
    play_out(ann, bob)
    again, phone = ann.follow("/rematch"), browser()
    ok(phone.open(bob).post("/claim", code=code_in(ok(bob.post("/link")))))
    assert [table["invited"] for table in phone.tables()] == [True]
    ok(phone.open(again).post("/accept"))
    assert kinds(again) == ["person", "person"]


def test_a_newer_link_at_the_rematch_ends_the_old_ones_hold_on_it(pair, browser):
    ann, bob = pair
    play_out(ann, bob)
    old, again, finder = code_in(ok(bob.post("/link"))), bob.follow("/rematch"), browser()
    ok(again.post("/link"))
    ok(finder.open(bob).post("/claim", code=old))
    assert [seat["yours"] for seat in again.state["seats"]] == [True, False]


def test_a_rematch_that_was_called_off_can_be_asked_for_again(pair):
    ann, bob = pair
    play_out(ann, bob)
    first = ann.follow("/rematch")
    ok(first.post("/leave"))
    second = bob.follow("/rematch")
    assert (first.state["closed"], second.state["closed"]) == (True, False)
    assert ann.follow("/rematch").id == second.id


def test_the_list_shows_a_stand_in(browser):
    ann, bob = browser(), browser()
    table = ann.table("calico", ANN, OPEN)
    ok(bob.join(table).post("/leave"))
    assert [each.tables()[0]["stand_ins"] for each in (ann, bob)] == [[1], [1]]


def test_a_finished_game_keeps_its_date_through_talk_and_a_rematch(browser):
    ann = browser()
    table = ann.table("becalmed", ANN, BOB, options={"course": SPRINT})
    play_out(table)
    before = ann.tables(over=True)
    ok(table.post("/chat", text="again?"))
    table.follow("/rematch")
    assert ann.tables(over=True) == before


def test_an_undo_that_is_sent_twice_takes_back_one_turn(browser):
    table = browser().table("calico", ANN)
    for _ in range(5):
        table.step()
    assert table.follow("/undo").id == table.follow("/undo").id


def test_a_chat_line_that_is_sent_again_is_said_once(pair):
    for _ in range(2):
        ok(pair[0].post("/chat", text="hello", key="k1"))
    assert pair[1].notices.count("hello") == 1


def test_a_name_of_invisible_characters_is_refused(browser):
    answer = browser().http.put("/ui/profile", json={"name": "\u200b\u3164"})
    assert refused(answer, 422) == "name: must not be blank"
