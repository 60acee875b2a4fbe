"""Becalmed's table. Where a test needs certain rolls, it enters them as a real die's."""

from playwright.sync_api import expect

from catamaran.becalmed.courses.files import built_in
from tests.browser.becalmed_driver import first_choice, race_to_the_end, take_turn
from tests.browser.harness import (
    assert_accessible,
    assert_fits,
    open_table,
    shown_ply,
    table_state,
    wait_for_turn,
)
from tests.browser.screens import from_menu, press

TOUCH_TARGET = 44
FRIENDS = [{"name": "Ann"}, {"name": "Bo"}]

# Both lanes pass through the whales on w.
STRAIT = {
    "lanes": {
        "red": ["r0", "r1", "w", "r3", "r4", "r5", "r6", "r7", "r8", "r9", "red-berth"],
        "green": ["g0", "w", "g2", "g3", "g4", "g5", "g6", "g7", "g8", "green-berth"],
    },
    "white": ["w"],
    "orange": ["r1"],
    "purple": ["r4"],
}


def open_strait(page, *moves):
    options = {"course": STRAIT}
    open_table(page, "becalmed", FRIENDS, options=options, moves=list(moves), real_dice=True)
    page.locator(".chart-viewport").wait_for()


def play(page, *moves):
    for move in moves:
        ply = shown_ply(page)
        page.locator(f'.race-controls [data-move="{move}"]').click()
        wait_for_turn(page, ply)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def in_the_window(page, selector):
    """Wait until the middle of the first such thing is on the visible part of the chart."""
    page.locator(selector).wait_for()
    page.wait_for_function(
        """(selector) => {
            const box = document.querySelector(selector).getBoundingClientRect();
            const there = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
            return there?.closest(".chart-viewport");
        }""",
        arg=selector,
    )


def yacht(page, colour):
    return page.locator(f'[data-yacht="{colour}"]')


def test_a_race_across_the_atlantic_is_finished_by_touch_on_a_phone(phone):
    def tap(page):
        choice = first_choice(page)
        assert choice.bounding_box()["height"] >= TOUCH_TARGET
        move = choice.get_attribute("data-move")
        if not move.startswith("sail"):
            return choice.tap()
        lit = f'[data-sail="{move}"]'
        in_the_window(page, lit)
        return page.touchscreen.tap(*middle(page.locator(lit)))

    open_table(phone, "becalmed")
    in_the_window(phone, '[data-yacht="red"]')
    expect(phone.locator(".chart-port-name", has_text="Boston")).to_be_in_viewport()

    race_to_the_end(phone, tap)
    expect(phone.get_by_role("dialog").get_by_text("Home", exact=True).first).to_be_visible()
    assert table_state(phone)["over"]
    assert_fits(phone)
    assert_accessible(phone)


def test_a_race_is_finished_by_keyboard_alone(page):
    open_table(page, "becalmed", options={"course": STRAIT})
    roll = page.get_by_role("button", name="ROLL DICE")
    while not roll.evaluate("button => button === document.activeElement"):
        page.keyboard.press("Tab")

    def press(page):
        expect(page.locator(".race [data-move]:focus-visible")).to_have_count(1)
        page.keyboard.press("Enter")

    race_to_the_end(page, press)
    assert table_state(page)["over"]


def test_keys_roll_choose_and_stay(page):
    open_strait(page)
    for key, spot in (("4", "r0"), ("1", "r4"), ("s", "r4")):
        ply = shown_ply(page)
        page.keyboard.press(key)
        wait_for_turn(page, ply)
        expect(yacht(page, "red")).to_have_attribute("data-spot", spot)
    expect(page.locator(".race-news")).to_have_text(
        "Ann sailed 4 ahead, catching the wind, then stayed there; 6 to go."
    )


def test_each_destination_says_what_happens_there(page):
    open_strait(page, "roll", "die 3", "sail r3", "roll", "die 0", "roll", "die 1")
    expect(page.locator(".race-sail")).to_have_text(
        [
            "1Ahead on red, 6 to goMay roll again",
            "2Astern on red and green, 8 to goHeld by whales",
        ]
    )
    expect(page.locator("[data-sail]")).to_have_count(2)
    expect(page.locator(".race-route.glow")).to_have_count(2)
    assert_accessible(page)


def test_a_setback_is_said_plainly_and_stays_until_that_yachts_next_roll(page):
    open_strait(page)
    news, setback = page.locator(".race-news"), page.locator(".race-setback")
    play(page, "die 1", "sail r1")
    expect(news).to_have_text("Ann sailed 1 ahead, into the calm; 9 to go.")
    play(page, "die 1", "sail w")
    expect(news).to_have_text("Bo sailed 1 ahead, among the whales; 8 to go.")
    expect(setback).to_have_text("Ann missed a turn in the calm.")
    play(page, "die 3")
    expect(news).to_have_text("Bo rolled 3, and the whales held on.")
    expect(setback).to_have_text("Ann missed a turn in the calm.")
    play(page, "die 4", "die 6", "sail g7")
    page.reload()
    expect(setback).to_have_text(
        "Ann rolled 4, could not pass green among the whales, and forfeited the turn."
    )
    expect(page.locator(".race-progress strong")).to_have_text("forfeit")
    play(page, "die 2")
    expect(page.locator(".race-progress strong")).to_have_count(0)


def test_a_line_of_the_log_lights_its_spot(page):
    open_strait(page, "roll", "die 1", "sail r1", "roll", "die 2", "sail g2")
    beacon = page.locator(".race-beacon")
    press(page, "Log")
    lines = page.get_by_role("region", name="Moves so far").get_by_role("button")
    expect(lines).to_have_count(3)
    lines.nth(1).hover()
    expect(beacon).to_have_attribute("data-spot", "g2")
    page.mouse.move(0, 0)
    expect(beacon).to_have_count(0)
    lines.nth(1).press("ArrowUp")
    expect(beacon).to_have_attribute("data-spot", "r1")
    assert_accessible(page)

    page.set_viewport_size({"width": 390, "height": 844})
    from_menu(page, "Log")
    lines.nth(1).click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(beacon).to_have_attribute("data-spot", "g2")
    page.locator(".race-fleet").click()
    expect(beacon).to_have_count(0)


def test_the_same_number_twice_looks_like_two_rolls_even_without_animation(page):
    open_strait(page)
    looks = []
    for _ in range(2):
        play(page, "die 0")
        die = page.locator('.race-die[data-face="0"]')
        looks.append(die.evaluate("die => getComputedStyle(die).getPropertyValue('--tilt')"))
    assert looks[0] != looks[1]


def test_a_yacht_sets_off_along_its_route_before_the_server_answers(visit):
    page = visit(instant=False)
    open_strait(page, "roll", "die 3")
    unanswered = []
    page.route("**/moves", unanswered.append)
    waypoints = page.evaluate(
        """async () => {
            document.querySelector('[data-move="sail r3"]').click();
            await new Promise(requestAnimationFrame);
            const yacht = document.querySelector('[data-yacht="red"][data-spot="r3"]');
            return yacht.getAnimations()[0].effect.getKeyframes().length;
        }"""
    )
    assert waypoints == len(["r0", "r1", "w", "r3"])
    assert table_state(page)["ply"] == 2


def test_a_forced_move_can_play_itself_but_a_choice_waits(page):
    open_strait(page, "roll", "die 1")
    page.get_by_label("Sail for me when there is one way only").click()
    expect(yacht(page, "red")).to_have_attribute("data-spot", "r1")
    play(page, "die 2")
    expect(page.locator(".race-sail")).to_have_count(2)
    expect(yacht(page, "green")).to_have_attribute("data-spot", "g0")


def test_the_chart_pans_and_pinches_on_a_phone_and_comes_back(phone):
    own = built_in("atlantic").to_json() | {"name": "Mine"}
    open_table(phone, "becalmed", options={"course": own})
    red, green = yacht(phone, "red"), yacht(phone, "green")
    in_the_window(phone, '[data-yacht="red"]')
    home, apart = middle(red), middle(green)[0] - middle(red)[0]
    assert abs(middle(green)[1] - home[1]) < apart, "a made-up sea is upright, so they lie abreast"
    touch = phone.context.new_cdp_session(phone)

    def stroke(*steps):
        for number, fingers in enumerate(steps):
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            kind = "touchMove" if number else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        phone.evaluate("new Promise(requestAnimationFrame)")

    stroke([(200, 250)], [(200, 300)], [(200, 400)])
    assert round(middle(red)[1] - home[1]) == 150
    stroke([(160, 300), (220, 300)], [(130, 300), (250, 300)])
    assert round((middle(green)[0] - middle(red)[0]) / apart, 1) == 2
    phone.get_by_role("button", name="Reset the chart").dispatch_event("click")
    phone.evaluate("new Promise(requestAnimationFrame)")
    assert middle(red) == home


def test_with_doubled_text_a_phone_still_shows_the_chart_and_plays(phone):
    seats = [{"name": "Wolfeschlegelsteinhausenbergerdorff"}, {"name": "ياسمين"}, *FRIENDS]
    open_table(phone, "becalmed", seats, moves=["roll", "die 6"])
    phone.evaluate("document.documentElement.style.fontSize = '200%'")
    in_the_window(phone, '[data-yacht="red"]')
    assert phone.locator(".race").evaluate("race => race.scrollWidth <= race.clientWidth")
    assert_accessible(phone)
    take_turn(phone)
    expect(yacht(phone, "red")).not_to_have_attribute("data-spot", "red-start")
