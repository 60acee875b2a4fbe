"""What the designer says and keeps, on a phone."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.becalmed_driver import draw_small_course, take_tool, tap_sea
from tests.browser.features.test_designer import STORED_DRAFT, status
from tests.browser.harness import assert_accessible, assert_fits, call

DRAWINGS = "/ui/becalmed/drawings"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def place_of(page, spot):
    return page.locator(f'[data-spot="{spot}"]').bounding_box()


def wait_until_sent(page):
    page.wait_for_function("() => localStorage['catamaran.1.becalmed.unsent-drafts'] === '{}'")


def test_errors_are_listed_beside_a_chart_that_keeps_still(phone):
    draw_small_course(phone)
    take_tool(phone, "Channel")
    tap_sea(phone, -60, -30)
    tap_sea(phone, 0, -90)
    expect(status(phone)).to_have_text("10 spots. Next, draw the channel on to a lane.")
    expect(phone.locator(".designer-fault")).to_have_count(0)
    expect(button(phone, "Race on it")).to_be_disabled()

    before = place_of(phone, "r0")
    take_tool(phone, "Whales")
    tap_sea(phone, -120, 60)
    tap_sea(phone, 120, 60)
    errors = phone.get_by_role("list", name="Errors")
    expect(errors.get_by_role("listitem")).to_have_count(2)
    expect(phone.locator(".designer-fault")).to_have_text(["1", "2"])
    chart = phone.get_by_role("application").bounding_box()
    assert errors.bounding_box()["y"] >= chart["y"] + chart["height"]
    assert place_of(phone, "r0") == before
    assert_fits(phone)
    assert_accessible(phone)
    button(phone, "Close list").tap()
    expect(errors).to_have_count(0)
    expect(status(phone)).to_have_text("10 spots. 2 errors.")

    for _ in range(9):
        button(phone, "Zoom out").tap()
    take_tool(phone, "Red")
    far_out = place_of(phone, "r0")
    tap_sea(phone, 120, 120)
    expect(status(phone)).to_contain_text("11 spots")
    assert place_of(phone, "r0") == far_out
    wait_until_sent(phone)
    phone.reload()
    assert place_of(phone, "r0") == pytest.approx(far_out, abs=0.1)

    phone.get_by_text("Start again").tap()
    button(phone, "Empty sea").tap()
    phone.reload()
    phone.get_by_text("Your courses", exact=True).tap()
    expect(phone.get_by_role("button", name="11 spots")).to_have_attribute("aria-pressed", "false")
    expect(status(phone)).to_contain_text("0 spots")


def test_courses_outlast_a_lost_network_and_the_browsers_storage(phone, console):
    console.expect("net::ERR_")
    call(phone, "GET", DRAWINGS)
    phone.evaluate(
        "draft => localStorage['catamaran.1.becalmed.draft'] = draft", json.dumps(STORED_DRAFT)
    )
    phone.goto("/designer")
    wait_until_sent(phone)
    [kept] = call(phone, "GET", DRAWINGS)
    assert kept | {"format": 1} == STORED_DRAFT | {"id": kept["id"]}

    phone.context.set_offline(True)
    name = phone.get_by_label("Name of the course")
    name.fill("Kept at sea")
    expect(status(phone)).to_contain_text("cannot be reached")
    unsent = phone.get_by_text("only in this browser")
    expect(unsent).to_be_visible()
    phone.get_by_text("Start again").tap()
    button(phone, "Empty sea").tap()
    tap_sea(phone, 0, 0)
    phone.context.set_offline(False)
    expect(status(phone)).to_have_text("1 spot. Next, draw a lane for green.")
    expect(unsent).to_have_count(0)
    wait_until_sent(phone)

    phone.evaluate("localStorage.clear()")
    phone.reload()
    expect(status(phone)).to_contain_text("1 spot.")
    phone.get_by_text("Your courses", exact=True).tap()
    button(phone, "Delete this course").tap()
    phone.get_by_role("button", name="Kept at sea").tap()
    expect(status(phone)).to_have_text("4 spots. Ready to race.")
    wait_until_sent(phone)
    assert [each["name"] for each in call(phone, "GET", DRAWINGS)] == ["Kept at sea"]

    call(phone, "PUT", f"{DRAWINGS}/{kept['id']}", kept | {"name": "Changed elsewhere"})
    phone.reload()
    expect(name).to_have_value("Changed elsewhere")
    call(phone, "PUT", f"{DRAWINGS}/{kept['id']}", kept | {"name": "Changed elsewhere again"})
    phone.evaluate("dispatchEvent(new Event('focus'))")
    expect(name).to_have_value("Changed elsewhere again")

    button(phone, "Race on it").tap()
    form = phone.get_by_role("dialog")
    expect(form.locator("option", has_text="Your course: Changed elsewhere")).to_be_attached()
    expect(form.get_by_role("radio", name="4", exact=True, disabled=False)).to_have_count(0)
