"""Linking two profiles merges them."""

from tests.server.clients import ANN, BOB, EASY, OPEN, SPRINT, code_in, ok, play_out, refused


def test_a_link_works_once_and_not_on_its_own_device(browser):
    laptop, phone = browser(), browser()
    link = {"code": code_in(ok(laptop.http.post("/ui/profile/link")))}
    refused(laptop.http.post("/ui/profile/claim", json=link), 409)
    ok(phone.http.post("/ui/profile/claim", json=link))
    refused(browser().http.post("/ui/profile/claim", json=link), 403)


def test_every_device_of_both_profiles_has_all_the_games_with_their_dates_and_the_name(browser):
    phone, tablet, laptop = devices = browser(), browser(), browser()
    ok(phone.http.put("/ui/profile", json={"name": "Ann"}))
    game = phone.table("calico", ANN)
    laptop.table("calico", ANN)
    expected = laptop.tables() + phone.tables()
    tablet.link_to(phone)
    assert tablet.link_to(laptop) == {"name": "Ann"}
    assert [device.tables() for device in devices] == [expected] * 3
    assert game.step()["seat"] == 0


def test_the_links_own_name_is_kept(browser):
    phone, laptop = browser(), browser()
    ok(phone.http.put("/ui/profile", json=BOB))
    ok(laptop.http.put("/ui/profile", json=ANN))
    assert phone.link_to(laptop) == ANN


def test_an_open_tab_keeps_its_seat(browser):
    phone = browser()
    tab = phone.table("calico", ANN, BOB)
    with tab.live() as socket:
        before = socket.next()
        phone.link_to(browser())
        after = socket.until(lambda state: state["version"] > before["version"])
    assert (after["moves"], after["seats"]) == (before["moves"], before["seats"])


def test_a_tab_that_was_watching_gains_the_other_profiles_seat(browser):
    phone, laptop = browser(), browser()
    with phone.open(laptop.table("calico", ANN)).live() as socket:
        assert socket.next()["seat"] is None
        phone.link_to(laptop)
        assert socket.until(lambda state: state["moves"])["watchers"] == 0


def test_two_profiles_at_one_table_keep_both_seats_and_count_the_game_once(browser):
    phone, laptop = browser(), browser()
    table = laptop.table("becalmed", ANN, OPEN, options={"course": SPRINT})
    phone.join(table)
    phone.link_to(laptop)
    assert play_out(phone.open(table))["over"]
    assert [game["seat"] for game in ok(laptop.http.get("/ui/statistics"))] == [0]


def test_a_first_name_goes_to_the_seats_taken_without_one(browser):
    me, guest = browser(), {"name": "Guest"}
    alone, named = me.table("calico", guest, EASY), me.table("calico", ANN, EASY)
    shared = me.table("calico", guest, {"name": "Player 2"}, OPEN)
    for name in ("Cy", "Di"):
        ok(me.http.put("/ui/profile", json={"name": name}))
    assert [table.state["players"] for table in (alone, named, shared)] == [
        ["Cy", "Easy bot"],
        ["Ann", "Easy bot"],
        ["Guest 1", "Guest 2", "Open seat"],
    ]
