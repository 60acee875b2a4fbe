"""One tap is one act."""

import pytest
from playwright.sync_api import expect

from tests.browser.calico_driver import hand, market, open_spaces
from tests.browser.harness import (
    double_tap,
    expect_ply,
    in_haste,
    open_table,
    requests_to,
    shown_ply,
    table_state,
    wait_for_turn,
)

FRIENDS = [{"name": "Ann"}, {"name": "Bo"}]


@pytest.fixture
def page(phone):
    return phone


def test_a_second_tap_lands_on_nothing_that_has_just_appeared(page):
    table = open_table(page, "becalmed", FRIENDS, real_dice=True)
    sent = requests_to(page, "/moves")
    double_tap(page, page.get_by_label("Rolled 2"), lambda: wait_for_turn(page, 0))
    double_tap(page, page.locator(".race-sail").first, lambda: wait_for_turn(page, 2))
    assert table_state(page)["ply"] == 3

    # The digit that enters a roll is also a destination's number.
    page.keyboard.press("1")
    expect_ply(page, 5)
    with in_haste(page):
        page.keyboard.press("1")
    assert (table_state(page)["ply"], len(sent)) == (5, 3)

    asked = requests_to(page, "of=undo")
    double_tap(page, page.get_by_label("Undo"), lambda: expect_ply(page, 4))
    double_tap(page, page.get_by_label("Menu"), page.get_by_role("dialog").wait_for)
    expect(page.get_by_role("dialog")).to_contain_text("Settings")
    assert len(asked) == 1
    assert table not in page.url

    page.goto(f"{page.url}/replay")
    with in_haste(page):
        for _ in range(2):
            page.get_by_label("Next move").click()
    expect_ply(page, 3)


def test_a_turn_can_be_quick_but_its_last_enter_does_not_lift_the_curtain(visit):
    page = visit("phone", has_touch=False, is_mobile=False)
    open_table(page, "calico", FRIENDS, options={"goals": "none"})
    lift = page.get_by_role("button", name="Show my hand")
    lift.click()
    start = shown_ply(page)
    with in_haste(page):
        hand(page).last.click()
        open_spaces(page).first.click()
        market(page).first.click()
    lift.click()
    assert shown_ply(page) > start

    double_tap(page, open_spaces(page).first)
    expect(page.locator(".calico-shelf.ready")).to_be_visible()
    market(page).first.focus()
    page.keyboard.down("Enter")
    expect(lift).to_be_focused()
    with in_haste(page):
        page.keyboard.up("Enter")
        page.keyboard.press("Enter")
        page.keyboard.down("Enter")
    page.keyboard.down("Enter")  # still held a second later, so it repeats
    page.keyboard.up("Enter")
    expect(lift).to_be_focused()
    page.keyboard.press("Enter")
    expect(hand(page)).to_have_count(2)
