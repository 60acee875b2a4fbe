"""Plays Calico on the page, as a person does: by pointer, or by finger on a touch screen."""

import catamaran
from tests.browser.harness import open_table, shown_ply, wait_for_turn


def press(page, target):
    touch = page.evaluate("navigator.maxTouchPoints > 0")
    target.tap() if touch else target.click()


def cell(page, name):
    return page.locator(f".calico-work [data-cell={name}]")


def hand(page):
    return page.locator(".calico-shelf.hand button")


def market(page):
    return page.locator(".calico-shelf.market button")


def open_spaces(page):
    return page.locator('.calico-work [data-cell][aria-label*=", empty"]')


def pin(page, patch, space):
    """Hold a placement, such as ``pink-dots`` on ``b2``, without confirming it."""
    wanted = hand(page).and_(page.get_by_label(patch.replace("-", " "))).first
    if wanted.get_attribute("aria-pressed") != "true":
        press(page, wanted)
    press(page, cell(page, space))


def choose_goals(page, goals=None):
    offer = page.locator("[data-goal]")
    for at in range(3):
        press(page, page.locator(f"[data-goal={goals[at]}]") if goals else offer.nth(at))
    press(page, page.get_by_role("button", name="Confirm"))


def take_turn(page):
    """Choose the goals, or sew on the first open space and take the first patch (or confirm)."""
    if page.locator("[data-goal]").count():
        return choose_goals(page)
    if not page.locator(".calico-shelf.ready").count():
        press(page, open_spaces(page).first)
    return press(page, market(page).first)


def play_out(page, turn=take_turn):
    """Take turns until the game is over, and say how many."""
    ply, turns = -1, 0
    while wait_for_turn(page, after=ply):
        ply = shown_ply(page)
        turn(page)
        turns += 1
    return turns


def opening(turns, players=2, seed=3, **options):
    """The moves of a game between easy bots, until the first seat has sewn that many patches."""
    bots = [catamaran.bot("calico", "easy")] * players
    moves = catamaran.play("calico", bots, seed=seed, **options).to_json()["moves"]
    places = [ply for ply, move in enumerate(moves) if move.startswith("place")][::players]
    return moves[: places[turns]] if turns < len(places) else moves


def open_midway(page, turns, players=2, seed=3, **options):
    """Sit Ann down at that point of such a game."""
    seats = [{"name": "Ann"}] + [{"bot": "easy"}] * (players - 1)
    moves = opening(turns, players, seed, **options)
    table = open_table(page, "calico", seats, options=options, moves=moves)
    page.locator(".calico-table").wait_for()
    return table
