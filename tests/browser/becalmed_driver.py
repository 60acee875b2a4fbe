"""Plays Becalmed, and draws courses for it, as a person would."""

from playwright.sync_api import expect

from tests.browser.harness import shown_ply, wait_for_turn


def first_choice(page):
    """The button of a move that makes progress: destinations are listed ahead first."""
    sails, others = page.locator(".race-sail"), page.locator(".race [data-move]")
    others.first.wait_for()
    return sails.first if sails.count() else others.first


def take_turn(page):
    """Make one decision by clicking: roll, or sail."""
    first_choice(page).click()


def race_to_the_end(page, decide=take_turn):
    """Returns how many decisions that took."""
    decisions, ply = 0, -1
    while wait_for_turn(page, ply):
        ply = shown_ply(page)
        decide(page)
        decisions += 1
    return decisions


def take_tool(page, name):
    page.get_by_role("group", name="Tools").get_by_role("button", name=name, exact=True).click()


def tap_sea(page, across, down):
    """Tap the designer's chart, that many pixels from its middle."""
    board = page.get_by_role("application")
    box = board.bounding_box()
    position = {"x": box["width"] / 2 + across, "y": box["height"] / 2 + down}
    touch = page.evaluate("navigator.maxTouchPoints > 0")
    (board.tap if touch else board.click)(position=position)


def draw_small_course(page):
    """Two lanes of five spots that cross in the middle, with wind on r1 and a calm on g2."""
    page.goto("/designer")
    for colour, side in (("Red", 1), ("Green", -1)):
        take_tool(page, colour)
        for step in range(-2, 3):
            tap_sea(page, 60 * step, 30 * step * side)
    take_tool(page, "Wind")
    tap_sea(page, -60, -30)
    take_tool(page, "Calm")
    tap_sea(page, 60, -30)
    expect(page.locator(".designer-status")).to_have_text("9 spots. Ready to race.")


def race_on_the_design(page):
    """Start a race against a bot on the designer's course, and wait for its table."""
    page.get_by_role("button", name="Race on it").click()
    page.get_by_role("dialog").get_by_role("button", name="Start", exact=True).click()
    page.locator(".race").wait_for()
