from playwright.sync_api import expect

from catamaran.core.puzzles import shipped_puzzles
from catamaran.games import GAMES
from tests.browser.calico_driver import pin
from tests.browser.harness import COMPILING_MS, layout_faults, wait_for_turn
from tests.browser.screens import press


def test_a_missed_puzzle_shows_both_moves_and_waits_to_come_back(phone):
    puzzles = shipped_puzzles(GAMES["calico"])
    puzzle = next(each for each in puzzles if each.best.startswith("place"))
    alike = [each for each in puzzles if each.grade == puzzle.grade]
    phone.goto(f"/puzzles/{puzzle.id}?game=calico")
    wait_for_turn(phone)
    pin(phone, *puzzle.tempting.split()[1:])
    expect(phone.locator(".calico-mark")).to_have_count(0)
    press(phone, "Check my move")
    expect(phone.locator(".frame-status")).to_contain_text("Not this time", timeout=COMPILING_MS)
    expect(phone.locator(".analysis-why")).to_contain_text(f"on {puzzle.best.split()[-1]}")
    expect(phone.locator(".calico-mark.best").first).to_be_visible()
    assert not layout_faults(phone)

    press(phone, "Next")
    phone.wait_for_url(lambda url: puzzle.id not in url)
    press(phone, "Puzzles")
    expect(phone.get_by_role("radio", name="Calico")).to_be_checked()
    shelf = phone.locator(f".puzzle-shelf.{puzzle.grade}")
    expect(shelf).to_contain_text(f"0 of {len(alike)} solved")
    expect(shelf).not_to_contain_text(f"{len(alike)} puzzle")
