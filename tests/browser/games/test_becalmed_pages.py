"""Becalmed before the race: its options and its rules."""

from playwright.sync_api import expect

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
    expect(page.locator(".chart-course-name")).to_have_text("ÉTANG")
