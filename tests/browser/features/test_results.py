"""How games ended, and whose they were, in the result, the lists and the statistics."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.harness import assert_accessible, call, open_table, play_first_moves
from tests.browser.screens import from_menu, open_played, played, press

TWO_HERE = ({"name": "Ann"}, {"name": "Bo"})
NAMES = ("Ann", "Bob", "Cyd", "Dee")


def test_a_shared_screen_asks_whose_game_it_was_and_a_failed_scenario_is_no_draw(phone):
    options = {"players": 2, "scenario": 4}
    table = open_table(phone, "calico", TWO_HERE, options=options)
    phone.goto("about:blank")
    scores = play_first_moves(phone, table)["scores"]
    phone.goto(f"/t/{table}")
    result = phone.get_by_role("dialog", name="Nobody passes scenario 4")
    expect(result.get_by_role("radio")).to_have_count(3)
    expect(result.get_by_role("radio", checked=True)).to_have_count(0)
    assert call(phone, "GET", "/ui/statistics") == []
    with phone.expect_response("**/own-seat"):
        result.get_by_role("radio", name="Bo").check()
    assert [game["seat"] for game in call(phone, "GET", "/ui/statistics")] == [1]
    assert_accessible(phone)

    phone.reload()
    expect(result.get_by_role("radio", name="Bo")).to_be_checked()
    press(phone, "Close")
    from_menu(phone, "Players and links")
    with phone.expect_response("**/own-seat"):
        phone.get_by_role("radio", name="None").check()
    assert call(phone, "GET", "/ui/statistics") == []

    race = played("becalmed", 2)
    body = {"game": "becalmed", "seats": TWO_HERE, "moves": list(race.moves)}
    call(phone, "POST", "/ui/tables", body)
    phone.goto("/games")
    [winner] = (TWO_HERE[seat]["name"] for seat in race.state.winners)
    expect(phone.get_by_role("link", name="Becalmed")).to_contain_text(f"{winner} wins practice")
    scenario = "Scenario 4 Ann {} Bo {} Nobody passes scenario 4".format(*scores)
    expect(phone.get_by_role("link", name="Calico")).to_contain_text(scenario)


def test_an_earlier_daily_try_is_reached_and_one_given_up_has_no_score(visit):
    phone = visit("phone", timezone_id="UTC")
    # Twelve hours either side of now are two days, and each is today somewhere.
    earlier, later = (datetime.now(UTC) + timedelta(hours=hours) for hours in (-11.9, 12.1))
    tables = [call(phone, "POST", f"/ui/daily/{day.date()}")["id"] for day in (earlier, later)]
    phone.route("**/par", lambda route: route.fulfill(json={"score": 70, "quilt": None}))
    phone.clock.set_fixed_time(later)
    phone.goto(f"/t/{tables[1]}")
    from_menu(phone, "Leave the table")
    expect(phone.get_by_role("dialog")).to_contain_text("spends your one counted try")
    press(phone, "Leave")
    phone.get_by_role("navigation").get_by_role("link", name="Daily quilt").click()
    expect(phone.locator(".solo-figures dd")).to_have_text(["\N{EN DASH}", "70", "0"])
    phone.get_by_role("link", name="Finish it").click()
    phone.wait_for_url(f"**/t/{tables[0]}")


def test_a_result_counts_up_once_and_keeps_the_next_steps_in_view_on_a_small_phone(visit):
    phone = visit("phone", viewport={"width": 320, "height": 568}, instant=False)
    phone.clock.install()
    table = open_played(phone, "calico", 1, [{"name": f"{name} " * 9} for name in NAMES])
    scores = [str(score) for score in sorted(played("calico").state.scores, reverse=True)]
    totals = phone.locator(".standing-total")
    expect(totals).to_have_count(4)
    phone.clock.fast_forward(5000)
    expect(totals).to_have_text(scores)
    expect(phone.locator(".confetti")).to_be_attached()
    result = phone.get_by_role("dialog")
    for each in (totals.last, *map(result.get_by_text, ("Review", "Rematch"))):
        expect(each).to_be_in_viewport(ratio=1)

    phone.goto(f"/t/{table}")
    totals.first.wait_for()
    assert totals.all_inner_texts() == scores
    assert phone.locator(".confetti").count() == 0
