import json
import tomllib

from playwright.sync_api import expect

from catamaran.becalmed.coach.seat_balance import measure_fleets
from catamaran.becalmed.courses.files import built_in, load_course
from tests.browser.becalmed_driver import (
    draw_small_course,
    race_on_the_design,
    race_to_the_end,
    take_tool,
    tap_sea,
)
from tests.browser.harness import COMPILING_MS, assert_accessible, assert_fits, table_state

CROSSED_LANES = {"red": ["r0", "r1", "r2", "r3", "r4"], "green": ["g0", "g1", "r2", "g2", "g3"]}

# As the first release keeps a draft. It has to open for ever.
STORED_DRAFT = {
    "format": 1,
    "name": "Kept",
    "spots": [
        {"name": "r0", "x": 0, "y": 0, "special": None},
        {"name": "g0", "x": 0, "y": 80, "special": None},
        {"name": "c1", "x": 40, "y": 40, "special": "white"},
        {"name": "home", "x": 120, "y": 40, "special": None},
    ],
    "paths": [
        {"colour": "red", "spots": ["r0", "home"]},
        {"colour": "green", "spots": ["g0", "home"]},
        {"colour": None, "spots": ["r0", "c1", "home"]},
    ],
}


def status(page):
    return page.locator(".designer-status p")


def download(page):
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save TOML").click()
    return saving.value.path()


def saved(page):
    return tomllib.loads(download(page).read_text(encoding="utf-8"))


def test_a_course_drawn_by_touch_is_raced_on(phone):
    draw_small_course(phone)
    assert_fits(phone)
    assert_accessible(phone)
    race_on_the_design(phone)
    race_to_the_end(phone)
    table = table_state(phone)
    course = table["options"]["course"]
    assert (course["lanes"], course["purple"], course["orange"]) == (CROSSED_LANES, ["r1"], ["g2"])
    assert table["over"]


def test_an_error_shows_at_its_spot_and_undo_mends_it(page):
    draw_small_course(page)
    take_tool(page, "Whales")
    tap_sea(page, -120, 60)
    errors = page.get_by_role("list", name="Errors")
    expect(errors).to_contain_text('"g0" is a start, so it cannot be special')
    expect(page.get_by_role("button", name="Race on it")).to_be_disabled()
    ring, spot = (page.locator(it).bounding_box() for it in (".designer-fault", '[data-spot="g0"]'))
    assert ring["x"] < spot["x"] < ring["x"] + ring["width"]
    assert ring["y"] < spot["y"] < ring["y"] + ring["height"]
    assert_accessible(page)

    page.get_by_role("button", name="Undo").click()
    expect(status(page)).to_contain_text("Ready to race")
    page.get_by_role("button", name="Redo").click()
    expect(errors).to_contain_text("cannot be special")


def test_the_fairness_button_finds_a_lopsided_course_and_forgets_it_on_a_change(page):
    draw_small_course(page)
    take_tool(page, "Green")
    for across in (180, 240, 300):
        tap_sea(page, across, -60)
    [verdict] = measure_fleets(load_course(download(page))).values()
    page.get_by_role("button", name="Check fairness").click()
    report = page.get_by_role("region", name="Fairness")
    expect(report).to_contain_text(verdict.in_words, timeout=COMPILING_MS)
    assert not verdict.is_fair
    expect(report.get_by_role("listitem").first).to_have_text(f"Red{verdict.shares[0]:.1%}")
    assert_accessible(page)
    take_tool(page, "Erase")
    tap_sea(page, 60, 30)
    expect(report).to_have_count(0)


def test_spots_are_moved_linked_inserted_erased_and_renamed(page):
    draw_small_course(page)
    page.locator('[data-spot="r0"] use').hover()
    page.mouse.down()
    box = page.get_by_role("application").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2 - 200, box["y"] + box["height"] / 2 - 100, steps=4)
    page.mouse.up()
    take_tool(page, "Channel")
    for point in ((-60, -30), (0, -90), (60, -30)):
        tap_sea(page, *point)
    take_tool(page, "Green")
    for point in ((-120, 60), (-90, 110)):
        tap_sea(page, *point)
    page.get_by_label("Name of the spot").fill("cape")
    page.keyboard.press("Enter")
    take_tool(page, "Erase")
    tap_sea(page, 60, 30)

    course = saved(page)
    assert course["positions"]["r0"] == [-200, -100]
    assert course["channels"] == [["r1", "c1", "g2"]]
    assert course["lanes"] == {
        "red": ["r0", "r1", "r2", "r4"],
        "green": ["g0", "cape", "g1", "r2", "g2", "g3"],
    }


def test_a_course_is_drawn_by_keyboard_alone(page):
    page.goto("/designer")
    page.get_by_role("application").focus()
    east, south = ["ArrowRight"] * 3, ["ArrowDown"] * 3
    red = ["Enter", *east, "Enter", *east, "Enter"]
    green = ["2", *south, "Enter", "n", "n", "n", "n", "p", "p", "Enter", *south, "Enter"]
    whales = ["6", "n", "n", "Enter", "Shift+ArrowUp", "Delete", "Control+z"]
    for key in (*red, *green, *whales):
        page.keyboard.press(key)
    course = saved(page)
    assert course["lanes"] == {"red": ["r0", "r1", "r2"], "green": ["g0", "r1", "g1"]}
    assert (course["white"], course["positions"]["r1"]) == (["r1"], [60, -20])
    expect(page.get_by_role("log", name="Announcements")).to_contain_text("r1, on red and green")


def test_a_draft_survives_a_reload_in_the_format_of_the_first_release(page):
    page.goto("/designer")
    page.evaluate(
        "draft => localStorage['catamaran.1.becalmed.draft'] = draft", json.dumps(STORED_DRAFT)
    )
    page.reload()
    page.get_by_label("Name of the course").fill("Kept again")
    page.reload()
    course = saved(page)
    assert (course["name"], course["white"]) == ("Kept again", ["c1"])
    assert course["channels"] == [["r0", "c1", "home"]]


def test_atlantic_goes_out_to_toml_and_back_unchanged(page):
    page.goto("/designer")
    page.get_by_text("Start again").click()
    page.get_by_role("button", name="Atlantic").click()
    first = download(page)
    assert load_course(first).fingerprint == built_in("atlantic").fingerprint

    page.get_by_role("button", name="Empty sea").click()
    expect(status(page)).to_contain_text("0 spots")
    page.locator("input[type=file]:not([accept])").set_input_files(first)
    assert download(page).read_bytes() == first.read_bytes()
