from playwright.sync_api import expect

from tests.browser.becalmed_driver import draw_small_course, race_on_the_design, race_to_the_end
from tests.browser.harness import COMPILING_MS, assert_accessible, call, table_state


def test_draw_a_course_race_on_it_bet_and_be_paid(page, visit):
    draw_small_course(page)
    race_on_the_design(page)

    # A spectator can back every result, and so is paid whatever the dice do.
    watcher = visit("desktop")
    watcher.goto(page.url)
    watcher.get_by_role("button", name="Odds and bets").click()
    watcher.get_by_role("checkbox", name="Show each yacht").check()
    for runner in range(3):
        watcher.get_by_role("button", name="Bet", exact=True).click()
        watcher.get_by_role("group", name="To win").get_by_role("radio").nth(runner).check()
        watcher.get_by_label("Stake").fill("100")
        watcher.get_by_role("button", name="Bet, to get back").click(timeout=COMPILING_MS)
        expect(watcher.locator(".bets-slips li")).to_have_count(runner + 1)
    expect(watcher.locator(".odds-key")).to_contain_text("%")
    expect(watcher.locator(".bets-purse")).to_contain_text("700 coins")
    assert_accessible(watcher)
    slips = call(watcher, "GET", f"/ui/tables/{table_state(watcher)['id']}/bets")["slips"]

    race_to_the_end(page)
    winners = table_state(page)["winners"]
    prize = slips[winners[0] if len(winners) == 1 else 2]["prize"]
    result = watcher.get_by_role("dialog")
    expect(result.locator(".bets-slips .won")).to_contain_text(f"Won {prize:,} coins")
    expect(result).to_contain_text(f"Your purse now holds {700 + prize:,} coins")
    expect(result).to_contain_text("The race swung on turn")
    assert_accessible(watcher)
