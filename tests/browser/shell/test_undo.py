"""Undo takes back the caller's own last act, and says what it will cost."""

from playwright.sync_api import expect

from tests.browser.calico_driver import hand, open_spaces, take_turn
from tests.browser.guide_driver import obey_until
from tests.browser.harness import (
    assert_accessible,
    call,
    double_tap,
    expect_ply,
    open_table,
    shown_ply,
    table_state,
    wait_for_turn,
)
from tests.browser.screens import from_menu, press

FRIENDS = [{"name": "Ann"}, {"name": "Bo"}]
DASH = {"lanes": {"red": ["r0", "r1", "red-berth"], "green": ["g0", "g1", "green-berth"]}}


def undo(page):
    return page.locator(".frame-bar").get_by_role("button", name="Undo")


def enter(page, *moves):
    for move in moves:
        ply = shown_ply(page)
        page.locator(f'.race-controls [data-move^="{move}"]').first.tap()
        wait_for_turn(page, ply)


def test_undo_lifts_a_pin_first_and_leaves_the_guide_its_place(phone):
    phone.goto("/learn/calico")
    guide = phone.get_by_role("region", name="Guide")
    expect(guide).to_contain_text("Finish this quilt")
    expect(undo(phone)).to_be_disabled()
    start = shown_ply(phone)
    obey_until(phone, "2 of 6")

    table = phone.url
    open_spaces(phone).first.tap()
    double_tap(phone, undo(phone))
    expect(phone.locator(".calico-shelf.ready")).to_have_count(0)
    assert table_state(phone)["replaced_by"] is None

    undo(phone).tap()
    phone.wait_for_url(lambda url: url != table)
    expect(guide).to_contain_text("1 of 6")
    assert shown_ply(phone) == start
    expect(undo(phone)).to_be_disabled()


def test_undo_asks_before_it_takes_back_a_finished_turn_or_makes_practice(phone):
    table = open_table(phone, "calico", FRIENDS, options={"goals": "none"})
    press(phone, "Show my hand")
    take_turn(phone)
    phone.get_by_text("Pass the device to Bo").wait_for()

    undo(phone).tap()
    question = phone.get_by_role("dialog")
    expect(question).to_contain_text("the turn that Ann has finished")
    expect(question).to_contain_text("becomes practice")
    assert_accessible(phone)
    press(phone, "Cancel")
    assert table_state(phone)["replaced_by"] is None

    # The game moves on under the question, as it does when a clock runs out.
    undo(phone).tap()
    expect(question).to_contain_text("the turn that Ann has finished")
    state = table_state(phone)
    start, turn = state["ply"], [state["moves"][0], "take 1"]
    call(phone, "POST", f"/ui/tables/{table}/moves", {"ply": start, "moves": turn})
    expect(question).to_contain_text("the turn that Bo has finished")
    press(phone, "Take it back")
    phone.get_by_text("Pass the device to Bo").wait_for()
    expect(hand(phone)).to_have_count(0)
    assert (shown_ply(phone), table_state(phone)["practice"]) == (start, True)


def test_a_real_dies_roll_is_corrected_even_once_it_has_ended_the_race(phone):
    table = open_table(phone, "becalmed", FRIENDS, options={"course": DASH}, real_dice=True)
    expect(undo(phone)).to_be_disabled()
    enter(phone, "die 1")
    call(phone, "POST", f"/ui/tables/{table}/chat", {"text": "Oops"})
    from_menu(phone, "Chat")
    phone.get_by_label("Message", exact=True).fill("It was a six")
    press(phone, "Close")
    undo(phone).tap()
    expect_ply(phone, 1)
    expect(phone.locator(".frame-status strong")).to_have_text("Ann\u2019s turn")
    from_menu(phone, "Chat")
    expect(phone.get_by_label("Message", exact=True)).to_have_value("It was a six")
    press(phone, "Close")

    enter(phone, "die 6", "sail", "die 6")
    last_roll = shown_ply(phone) - 1
    enter(phone, "sail")
    phone.get_by_role("dialog").get_by_role("button", name="Undo").tap()
    phone.get_by_text("This takes back the last roll for Bo.").wait_for()
    press(phone, "Take it back")
    expect_ply(phone, last_roll)
    expect(phone.get_by_role("group", name="What your die shows")).to_be_visible()
    assert not table_state(phone)["practice"]

    # A roll of the server's die is no choice, so there is nothing to take back.
    open_table(phone, "becalmed", FRIENDS)
    enter(phone, "roll")
    expect(undo(phone)).to_be_disabled()
