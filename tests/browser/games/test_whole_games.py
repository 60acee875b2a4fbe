import itertools

import pytest
from playwright.sync_api import expect

from tests.browser import becalmed_driver, calico_driver
from tests.browser.harness import shown_ply, table_state, wait_for_turn
from tests.browser.screens import press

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
    assert 20_000 < page.evaluate(DOWNLOADED) < FIRST_LOAD_BYTES

    ply, turns = -1, itertools.count()
    while wait_for_turn(page, ply):
        ply = shown_ply(page)
        if next(turns) == RESTART_AFTER_TURNS:
            restart()
        DRIVERS[title].take_turn(page)

    assert next(turns) > RESTART_AFTER_TURNS
    assert table_state(page)["over"]
    expect(page.get_by_role("dialog")).to_contain_text("Luck checked")
    last_ply = shown_ply(page)
    press(page, "Rematch")
    assert wait_for_turn(page, last_ply)
    assert [seat["kind"] for seat in table_state(page)["seats"]] == ["bot", "person"]
