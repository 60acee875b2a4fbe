"""The frame around a game."""

import re

import pytest
from playwright.sync_api import expect

from catamaran.core.fairness import commitment_to
from tests.browser.calico_driver import take_turn
from tests.browser.harness import (
    call,
    open_table,
    play_first_moves,
    shown_ply,
    wait_for_turn,
)
from tests.browser.screens import from_menu, press

FAMILY = {"goals": "none"}


@pytest.fixture
def page(phone):
    """The smallest screen is the cheapest to draw."""
    return phone


def play_a_turn(page):
    wait_for_turn(page)
    ply = shown_ply(page)
    take_turn(page)
    wait_for_turn(page, ply)
    return ply


def test_bots_moves_are_shown_one_at_a_time(visit):
    page = visit("phone", instant=False, reduced_motion="reduce")
    open_table(page, "calico", [{"name": "Ann"}, {"bot": "easy"}, {"bot": "easy"}], options=FAMILY)
    from_menu(page, "Settings")
    page.get_by_role("radio", name="Fast").check()
    press(page, "Close")
    page.evaluate(
        """() => {
            const frame = document.querySelector(".frame");
            window.shown = [];
            new MutationObserver(() => shown.push([frame.dataset.ply, performance.now()]))
                .observe(frame, { attributeFilter: ["data-ply"] });
        }"""
    )
    play_a_turn(page)
    times = [time for _, time in page.evaluate("shown")]
    assert len(times) == 5  # our turn in one frame, then each bot's placement and its take
    assert times[-1] - times[0] > 4 * 100


def test_a_second_tab_follows_the_first(page):
    open_table(page, "calico", options=FAMILY)
    other = page.context.new_page()
    other.goto(page.url)
    play_a_turn(other)
    expect(page.locator(".frame")).to_have_attribute("data-ply", str(shown_ply(other)))


def test_a_network_that_bars_sockets_still_plays(page):
    page.route_web_socket("**/live", lambda socket: socket.close())
    open_table(page, "calico", options=FAMILY)
    ply = play_a_turn(page)
    assert shown_ply(page) > ply


def test_a_refused_move_is_explained_and_can_be_made_again(page, console):
    console.expect("status of 429")
    open_table(page, "calico", options=FAMILY)
    refusal = {"status": 429, "json": {"detail": "too many requests; wait a minute"}}
    page.route("**/moves", lambda route: route.fulfill(**refusal), times=1)
    wait_for_turn(page)
    take_turn(page)
    expect(page.get_by_text("Too many requests; wait a minute.")).to_be_visible()
    ply = play_a_turn(page)
    assert shown_ply(page) > ply


def test_the_clock_counts_down_beside_whoever_must_move(page):
    open_table(page, "calico", options=FAMILY, clock=600)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"9:\d\d"))


def test_the_page_catches_a_false_proof_of_the_luck(page):
    table = open_table(page, "calico", [{"name": "Ann"}], options=FAMILY)
    wait_for_turn(page)
    page.goto("about:blank")
    play_first_moves(page, table)
    proof = call(page, "GET", f"/ui/tables/{table}/proof")
    page.route("**/proof", lambda route: route.fulfill(json=proof))
    complaint = page.get_by_role("dialog").get_by_role("alert")

    draw = proof["draws"][3]
    draw["move"] = next(outcome for outcome in draw["outcomes"] if outcome != draw["move"])
    page.goto(f"/t/{table}")
    expect(complaint).to_contain_text(f'Move 4, "{draw["move"]}", does not follow from the seed')

    # This seed matches its own commitment. Only the one first seen gives it away.
    proof["fairness"].update(seed="another", commitment=commitment_to("another"))
    page.reload()
    expect(complaint).to_contain_text("not the one that this table committed to")
