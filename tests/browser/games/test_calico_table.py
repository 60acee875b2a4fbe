"""Calico's table: whole games by finger and by keyboard, and what a turn shows on the way."""

import re

import pytest
from playwright.sync_api import expect

from catamaran.calico.display.words import spoken
from tests.browser import calico_driver as calico
from tests.browser.harness import (
    assert_accessible,
    assert_fits,
    open_table,
    shown_ply,
    table_state,
    wait_for_turn,
)
from tests.browser.screens import from_menu, open_played, played, press

DECISIONS = 23  # the goals, then 22 patches
TOUCH = 44


def assert_playable_without_scrolling(page):
    boxes = page.locator(".calico-slot, .calico-player, [data-cell][aria-selected]").evaluate_all(
        "targets => targets.map(target => target.getBoundingClientRect().toJSON())"
    )
    screen = page.viewport_size
    assert boxes
    for box in boxes:
        assert min(box["width"], box["height"]) >= TOUCH
        assert 0 <= box["left"] < box["right"] <= screen["width"]
        assert 0 <= box["top"] < box["bottom"] <= screen["height"]


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


def assert_sheet_agrees_with_server(page):
    totals = page.locator(".calico-sheet tfoot td")
    expect(totals).to_have_text([str(score) for score in table_state(page)["scores"]])


def earning(view):
    """The placement that earns most."""
    move, preview = max(view["previews"].items(), key=lambda entry: entry[1]["points"])
    assert preview["tokens"]
    return *move.split()[1:], preview["points"]


def test_a_whole_game_by_touch_on_a_phone(phone):
    open_table(phone, "calico")
    assert wait_for_turn(phone)
    assert_playable_without_scrolling(phone)
    assert calico.play_out(phone) == DECISIONS
    assert_sheet_agrees_with_server(phone)


def test_a_whole_game_by_keyboard_alone(visit):
    page = visit(viewport={"width": 720, "height": 400})
    open_table(page, "calico", [{"name": "Ann"}])
    keys = page.keyboard

    def focused():
        return page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.innerText")

    def press_until(key, wanted):
        for _ in range(30):
            if re.search(wanted, focused()):
                return
            keys.press(key)
        pytest.fail(f"{key} never reached {wanted}")

    def turn(_):
        if not turn.spaces:
            press_until("Tab", "one way")
            for _ in range(3):
                keys.press("Enter")
                keys.press("Tab")
            press_until("Tab", "^Confirm")
            turn.spaces = [
                column + row
                for row, columns in zip(
                    "23456", ["bcdef", "febc", "bcdf", "fedb", "bcdef"], strict=True
                )
                for column in columns
            ]
            return keys.press("Enter")
        space = turn.spaces.pop(0)
        at = re.match(r"([a-g])(\d), ", focused())  # focus stays on the quilt from turn to turn
        press_until("ArrowDown" if at[2] < space[1] else "ArrowUp", f"^.{space[1]}")
        press_until("ArrowRight" if at[1] < space[0] else "ArrowLeft", f"^{space}, empty")
        keys.press("Space")
        if space == "b2":
            keys.press("s")
            expect(calico.hand(page).last).to_have_attribute("aria-pressed", "true")
        if turn.spaces:
            return keys.press("2")
        press_until("Tab", "^Confirm")
        return keys.press("Enter")

    turn.spaces = []
    assert calico.play_out(page, turn) == DECISIONS
    assert_sheet_agrees_with_server(page)


def test_a_placement_is_held_and_can_be_changed_until_the_take(phone):
    calico.open_midway(phone, 8)
    before = table_state(phone)
    first, second = before["view"]["players"][0]["hand"]
    one, other = (calico.open_spaces(phone).nth(at).get_attribute("data-cell") for at in (0, 1))

    calico.market(phone).first.tap(force=True)
    expect(phone.locator(".calico-status")).to_contain_text("First choose a space")
    calico.pin(phone, first, one)
    calico.cell(phone, other).tap()
    calico.hand(phone).last.tap()
    expect(calico.cell(phone, one)).to_have_accessible_name(re.compile("empty"))
    expect(calico.cell(phone, other)).to_have_accessible_name(re.compile(second.replace("-", " ")))
    assert table_state(phone)["ply"] == before["ply"]

    calico.market(phone).last.tap()
    assert wait_for_turn(phone, after=before["ply"])
    me = table_state(phone)["view"]["players"][0]
    assert (me["quilt"]["last"], me["quilt"]["sewn"][other]) == (other, second)
    assert me["hand"] == [first, before["view"]["market"][2]]


def test_a_tap_shows_in_the_next_frame_while_the_server_is_silent(visit):
    page = visit("phone", instant=False)
    calico.open_midway(page, 10)
    before = table_state(page)
    patch, space, points = earning(before["view"])
    unanswered = []
    page.route("**/moves", lambda route: unanswered.append(route))

    def next_frame_after(target):
        return target.evaluate(
            """target => new Promise(seen => {
                target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
                requestAnimationFrame(() => seen({
                    pinned: document.querySelector("[data-cell][aria-selected=true]")?.ariaLabel,
                    score: document.querySelector(".calico-player .score b").textContent,
                    slots: [...document.querySelectorAll(".calico-slot")].map(s => s.ariaLabel),
                }));
            })"""
        )

    if before["view"]["players"][0]["hand"][0] != patch:
        calico.hand(page).last.tap()
    expect(calico.cell(page, space)).to_have_accessible_name(re.compile(f"Earns {points}"))
    pinned = next_frame_after(calico.cell(page, space))["pinned"]
    assert pinned.startswith(f"{space}, {patch.replace('-', ' ')}, with ")
    with page.expect_request("**/moves"):
        frame = next_frame_after(calico.market(page).first)
    assert frame["score"] == str(before["scores"][0] + points)
    assert frame["slots"][1:3] == [before["view"]["market"][0].replace("-", " "), "empty"]
    assert shown_ply(page) == table_state(page)["ply"] == before["ply"]


def test_a_rivals_quilt_the_unseen_patches_a_cat_and_a_goal_are_each_one_tap_away(phone):
    calico.open_midway(phone, 12, players=4)
    view = table_state(phone)["view"]
    assert_playable_without_scrolling(phone)
    calico.open_spaces(phone).first.tap()

    phone.locator(".calico-player").nth(2).tap()
    last = calico.cell(phone, view["players"][2]["quilt"]["last"])
    expect(last).to_have_accessible_name(re.compile("sewn last"))
    assert_accessible(phone)
    phone.get_by_role("button", name="My quilt").tap()
    expect(phone.locator(".calico-status")).to_contain_text("Take a patch to confirm")

    phone.get_by_role("button", name="Unseen").tap()
    expect(phone.locator(".calico-unseen b")).to_have_text(list(map(str, view["unseen"])))
    assert_accessible(phone)
    phone.get_by_role("button", name="Close").tap()

    cat = view["cats"][0]
    phone.get_by_role("button", name=f"{cat['name']} wants").tap()
    rooms = [view["players"][0]["cat_room"].get(pattern) for pattern in cat["patterns"]]
    assert any(rooms)
    for figure, room in zip(phone.get_by_role("figure").all(), rooms, strict=True):
        missing = room and set(room["area"]) & set(room["spaces"])
        expect(figure).to_contain_text(f"{len(missing)} more to sew" if room else "No room left")
    assert_accessible(phone)
    phone.get_by_role("button", name="Close").tap()

    calico.cell(phone, "c5").tap()
    expect(phone.get_by_role("dialog")).to_contain_text(re.compile("By colour.*By pattern"))
    assert_accessible(phone)


def test_the_draft_puts_each_goal_where_it_was_aimed(page):
    open_table(page, "calico", [{"name": "Ann"}], options={"scenario": 3})
    assert wait_for_turn(page)
    ply, (a, b, c) = shown_ply(page), table_state(page)["view"]["players"][0]["offer"]
    for goal in (a, b, c):
        page.locator(f"[data-goal={goal}]").click()
    calico.cell(page, "d3").click()
    page.locator(f"[data-goal={c}]").click()
    expect(page.get_by_role("list", name="Scenario conditions")).to_contain_text("0/60")
    assert_accessible(page)
    page.get_by_role("button", name="Confirm").click()
    assert wait_for_turn(page, after=ply)
    goals = table_state(page)["view"]["players"][0]["quilt"]["goals"]
    assert [goal["name"] for goal in goals] == [c, b, a]


@pytest.mark.parametrize(("players", "options"), [(1, {"scenario": 10}), (4, {})])
def test_the_quilt_takes_three_quarters_of_a_landscape_screen(page, players, options):
    calico.open_midway(page, 5, players, **options)
    expect(page.locator(".calico-player .miniature")).to_have_count(players - 1)
    screens = [(1024, 700), (1024, 768), (1180, 820), (1366, 768), (1920, 1080)]
    for _ in ("without the hints", "with them"):
        for width, height in screens:
            resize(page, width, height)
            binding = page.locator('.calico-work [href="#calico-binding"]').bounding_box()
            assert binding["height"] >= 0.75 * height
            assert_playable_without_scrolling(page)
            assert page.locator(".calico-table").evaluate("t => t.scrollHeight <= t.clientHeight")
        page.get_by_role("button", name="Hint", exact=True).click()
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    expect(page.locator(".frame-bar").get_by_text("Rules")).to_have_count(0)


def test_a_turn_fits_small_screens_and_works_with_doubled_text(phone):
    calico.open_midway(phone, 5, players=4)
    # What a browser's own bars leave of three phones, and one on its side.
    for width, height in [(390, 664), (360, 580), (320, 568), (844, 390)]:
        resize(phone, width, height)
        assert_playable_without_scrolling(phone)
    phone.set_viewport_size({"width": 390, "height": 844})
    phone.evaluate("document.documentElement.style.fontSize = '200%'")
    ply = shown_ply(phone)
    calico.take_turn(phone)
    assert wait_for_turn(phone, after=ply)
    assert_fits(phone)
    assert phone.locator(".calico-table").evaluate("t => t.scrollWidth <= t.clientWidth")


def test_a_replay_shows_the_quilt_of_whoever_is_asked_for_or_pointed_at(page):
    page.goto(
        f"/t/{open_played(page, 'calico', 1, [{'name': 'Ann'}, {'name': 'Bo'}])}/replay#ply=26"
    )
    expect(page.locator(".frame-status strong")).to_have_text("Replay: turn 3 of 22")
    from_menu(page, "See Bo\u2019s hand")
    bos = page.get_by_label("Bo\u2019s quilt", exact=True)
    expect(bos).to_be_visible()
    state = played("calico", 2).until(26).state
    for patch in state.hand(1):
        expect(
            page.get_by_label("Bo\u2019s hand").get_by_label(spoken(patch)).first
        ).to_be_visible()
    press(page, "Log")
    page.get_by_role("button", name="Ann sewed").last.hover()
    expect(page.get_by_label("Ann\u2019s quilt", exact=True)).to_be_visible()
    expect(page.locator(".calico-beacon")).to_have_attribute(
        "data-cell", str(state.quilts[0].last_sewn)
    )
    page.mouse.move(0, 0)
    expect(bos).to_be_visible()
