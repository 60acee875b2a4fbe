import pytest

from tests.browser.harness import assert_accessible, assert_fits
from tests.browser.screens import walk

TOO_SMALL = """() => [...document.querySelectorAll("a, button, select, summary, input")]
    .filter((control) => control.checkVisibility() && !control.closest("p:not(.game-links)"))
    .map((control) => [control, (control.closest("label") ?? control).getBoundingClientRect()])
    .filter(([, box]) => Math.min(box.width, box.height) < 43.5)
    .map(([control]) => control.outerHTML.slice(0, 150))"""


@pytest.mark.parametrize("name", ["site", "friends"])
def test_every_screen_is_accessible_and_fits_fingers_on_a_phone(phone, name):
    for screen in walk(phone, name):
        assert_accessible(phone)
        assert_fits(phone)
        assert not phone.evaluate(TOO_SMALL), screen
        phone.evaluate("document.documentElement.style.fontSize = '200%'")
        assert_fits(phone)
        phone.evaluate("document.documentElement.style.fontSize = ''")
