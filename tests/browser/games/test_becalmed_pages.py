"""Becalmed before the race: its options, its rules and its guided game."""

from playwright.sync_api import expect

from tests.browser.becalmed_driver import race_to_the_end, take_turn
from tests.browser.harness import assert_accessible, assert_fits, table_state

POND = """name = "Étang"
[lanes]
red = ["r0", "x", "r2"]
green = ["g0", "x", "g2"]
"""


def open_options(page):
    page.goto("/")
    page.locator(".game-card", has_text="Becalmed").get_by_role("button", name="Set up").click()
    page.get_by_text("Game options").click()


def started(page):
    page.get_by_role("button", name="Start", exact=True).click()
    page.locator(".chart-viewport").wait_for()
    return table_state(page)


def upload(page, content):
    file = {"name": "pond.toml", "mimeType": "text/plain", "buffer": content}
    page.get_by_role("dialog").locator("input[type=file]").set_input_files(file)


def test_the_guided_race_is_finished_and_teaches_as_it_goes(phone):
    phone.goto("/learn/becalmed")
    guide = phone.get_by_role("region", name="Guide")
    expect(guide).to_contain_text("Press ROLL DICE")
    phone.locator(".chart-viewport").wait_for()
    assert_accessible(phone)
    has_sailed = False

    def follow(page):
        nonlocal has_sailed
        if page.locator(".race-sail").count() and not has_sailed:
            expect(guide).to_contain_text("You sail exactly what you roll")
            has_sailed = True
        take_turn(page)

    race_to_the_end(phone, follow)
    assert table_state(phone)["over"]
    phone.get_by_role("button", name="Close").click()
    expect(guide).to_contain_text("That is the whole game")
    guide.get_by_role("button", name="Done").click()
    expect(guide).to_have_count(0)


def test_the_rules_are_illustrated_mark_rulings_and_say_that_the_course_is_new(phone):
    phone.goto("/rules/becalmed")
    expect(phone.get_by_text("The course is new.")).to_be_visible()
    expect(phone.get_by_role("figure")).to_have_count(5)
    expect(phone.locator(".race-ruling")).to_have_count(5)
    assert_fits(phone)
    assert_accessible(phone)


def test_choosing_a_yacht_takes_its_seat_and_every_house_rule_is_offered(page):
    open_options(page)
    page.get_by_label("Green and yellow").check()
    for rule in ("A nought rolls again", "One pod of whales", "Both must finish"):
        page.get_by_label(rule).check()
    page.get_by_role("img", name="A chart of the course").wait_for()
    assert_accessible(page)
    table = started(page)
    assert [seat["yours"] for seat in table["seats"]] == [False, True]
    assert table["options"] == {
        "players": 2,
        "yachts": "two-each",
        "course": "atlantic",
        "nought_rolls_again": True,
        "one_whale_pod": True,
        "both_must_finish": True,
    }


def test_a_third_player_undoes_choices_that_only_two_can_make(page):
    open_options(page)
    page.get_by_label("Red and blue").check()
    page.get_by_label("Both must finish").check()
    page.get_by_role("radio", name="3").check()
    page.get_by_role("radio", name="Blue").check()
    table = started(page)
    assert [seat["yours"] for seat in table["seats"]] == [False, False, True]
    assert (table["options"]["yachts"], table["options"]["both_must_finish"]) == (
        "red-green",
        False,
    )


def test_a_course_file_is_raced_on_and_a_bad_one_is_explained(page, console):
    console.expect("status of 422")
    open_options(page)
    upload(page, POND.replace('"x", "r2"', '"g0", "r2"').encode())
    expect(page.get_by_role("alert")).to_contain_text('pond.toml: lanes.red: "g0" is a start')
    upload(page, POND.replace("\n", "\r\n").encode("utf-16"))
    expect(page.get_by_role("radio", name="Blue", exact=True)).to_have_count(0)
    assert started(page)["options"]["course"]["name"] == "Étang"
    expect(page.locator(".chart-title")).to_have_text("ÉTANG")
