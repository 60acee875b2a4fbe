"""Where people share a screen, the curtain hides everything."""

import re

from playwright.sync_api import expect

from tests.browser.calico_driver import cell, hand, market, opening, pin, take_turn
from tests.browser.harness import assert_accessible, call, open_table, requests_to, table_state
from tests.browser.screens import from_menu, press

THREE = [{"name": "Ann"}, {"name": "Bo"}, {"name": "Cy"}]
DEAL = opening(0, players=3, goals="none")


def sit_down(page):
    """Returns Ann's patches, in the words that would give them away."""
    open_table(page, "calico", THREE, options={"goals": "none"}, moves=DEAL)
    press(page, "Show my hand")
    expect(hand(page)).to_have_count(2)
    return [patch.get_attribute("aria-label") for patch in hand(page).all()]


def code_of(answer):
    return answer["links"][0]["url"].split("=")[-1]


def assert_curtain(page, name, secrets):
    page.get_by_text(f"Pass the device to {name}").wait_for()
    everything = page.content().lower().replace("-", " ")
    assert not [secret for secret in secrets if secret in everything]


def test_no_hint_or_announcement_shows_a_hand_beside_the_curtain(page, console):
    patches = sit_down(page)
    move = table_state(page)["moves"][-1]
    _, patch, space = move.split()
    hint = {"move": move, "name": move, "reason": "is best", "worth": 50, "win": None, "next": None}
    page.route("**/hint?*", lambda route: route.fulfill(json={"best": [hint], "worths": [hint]}))
    press(page, "Hint")
    press(page, "Ask for a hint")
    page.get_by_role("list", name="The best moves").wait_for()

    page.get_by_role("link", name="Home").click()
    page.go_back()
    assert_curtain(page, "Ann", patches)
    page.reload()
    assert_curtain(page, "Ann", patches)

    # The other patch is pinned when the hint comes.
    press(page, "Show my hand")
    expect(hand(page).first).to_be_focused()
    pin(page, next(each for each in patches if each != patch.replace("-", " ")), "b2")
    press(page, "Hint")
    press(page, "Ask for a hint")
    expect(page.locator(".calico-shelf.ready")).to_have_count(0)
    cell(page, space).click()
    sent = requests_to(page, "/moves")
    market(page).first.click()
    page.get_by_text("Pass the device to Bo").wait_for()
    assert sent[0]["moves"][0] == move
    assert_curtain(page, "Bo", ["pinned", "is best"])

    # Bo does not wait for his hint, and Cy is not told off for it.
    console.expect("status of 409")
    slow = []
    page.route("**/hint?*", lambda route: slow.append(route))
    press(page, "Show my hand")
    press(page, "Ask for a hint")
    take_turn(page)
    page.get_by_text("Pass the device to Cy").wait_for()
    with page.expect_event("requestfinished", lambda request: request == slow[0].request):
        slow[0].continue_()
    press(page, "Show my hand")
    expect(hand(page)).to_have_count(2)
    assert page.locator(".toast.bad").count() == 0


def test_the_record_and_the_replay_ask_before_they_show_hands(phone):
    patches = sit_down(phone)
    from_menu(phone, "Save the record")
    expect(phone.get_by_role("dialog")).to_contain_text("shows everyone")
    with phone.expect_download():
        press(phone, "Save it")
    take_turn(phone)
    phone.get_by_text("Pass the device to Bo").wait_for()

    phone.goto(f"{phone.url}/replay")
    phone.get_by_text("hands are hidden").wait_for()
    expect(hand(phone).first).to_have_accessible_name("a hidden patch")
    review = phone.get_by_role("button", name="Review so far")
    expect(review).to_have_count(0)
    assert_accessible(phone)
    from_menu(phone, "Save the record")
    press(phone, "Cancel")
    press(phone, "Menu")
    phone.get_by_role("button", name=re.compile("^See Ann")).tap()
    expect(hand(phone).first).to_have_accessible_name("a hidden patch")
    press(phone, "Show them")
    expect(hand(phone).first).to_have_accessible_name(patches[0])
    expect(review).to_be_visible()


def test_a_hand_leaves_the_log_when_a_merge_makes_the_screen_a_shared_one(phone, visit):
    seats = [{"name": "Ann"}, {"open": True}]
    table = open_table(phone, "calico", seats, options={"goals": "none"})
    bo = visit()
    invite = code_of(call(phone, "GET", f"/ui/tables/{table}/invite"))
    call(bo, "POST", f"/ui/tables/{table}/join", {"invite": invite, "name": "Bo"})
    expect(hand(phone)).to_have_count(2)

    code = code_of(call(phone, "POST", "/ui/profile/link"))
    call(bo, "POST", "/ui/profile/claim", {"code": code})
    phone.get_by_text("Pass the device to Ann").wait_for()
    from_menu(phone, "Log")
    expect(phone.get_by_role("dialog")).to_contain_text("Ann drew two patches.")
