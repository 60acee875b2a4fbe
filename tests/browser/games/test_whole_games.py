import pytest
from playwright.sync_api import expect

from tests.browser import becalmed_driver, calico_driver
from tests.browser.harness import (
    hurry_to_the_end,
    shown_ply,
    table_state,
    wait_for_drawing,
    wait_for_turn,
)
from tests.browser.screens import press, settle

DRIVERS = {"Calico": calico_driver, "Becalmed": becalmed_driver}
RESTART_AFTER_TURNS = 4
FIRST_LOAD_BYTES = 150_000
DOWNLOADED = """() => ["navigation", "resource"]
    .flatMap((kind) => performance.getEntriesByType(kind))
    .reduce((bytes, entry) => bytes + entry.encodedBodySize, 0)"""


@pytest.mark.parametrize("title", DRIVERS)
def test_one_click_and_a_small_load_start_a_game_that_outlasts_a_restart(visit, restart, title):
    page = visit(viewport={"width": 400, "height": 700})  # drawing is most of this test's cost
    page.goto("/")
    page.get_by_role("region", name=title).get_by_role("button", name="Play a bot").click()
    wait_for_turn(page)
    settle(page)  # a chart comes after the turn, and its lettering may then ask for a typeface
    wait_for_drawing(page)
    assert 20_000 < page.evaluate(DOWNLOADED) < FIRST_LOAD_BYTES

    ply = -1
    for turn in range(2 * RESTART_AFTER_TURNS):
        assert wait_for_turn(page, ply)
        ply = shown_ply(page)
        if turn == RESTART_AFTER_TURNS:
            restart()
        DRIVERS[title].take_turn(page)
    assert wait_for_turn(page, ply)
    hurry_to_the_end(page)

    expect(page.get_by_role("dialog")).to_contain_text("Luck checked")
    last_ply = shown_ply(page)
    press(page, "Rematch")
    assert wait_for_turn(page, last_ply)
    assert [seat["kind"] for seat in table_state(page)["seats"]] == ["bot", "person"]
