"""The detector finds planted faults, and lets sound layouts be."""

import pytest

from tests.browser.harness import assert_accessible, layout_faults, layout_faults_at_every_size

TEXT = "Bartholomew Featherstonehaugh"
NARROW = "width: 60px; white-space: nowrap"
BUTTONS = "<button>Hint</button><button style='margin-left: {}px'>Undo</button>"
HEXAGON = (
    "<button style='position: absolute; width: 100px; height: 100px; left: {}px; top: {}px; "
    "clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%)'></button>"
)

FAULTY = {
    f"<p style='{NARROW}; overflow: hidden; text-overflow: ellipsis'>{TEXT}": "cut off by p",
    f"<div style='{NARROW}; overflow: clip'><p><b>{TEXT}": "cut off by div",
    f"<div style='width: 60px; height: 24px; overflow: hidden'>{TEXT}": "cut off by div",
    f"<div style='overflow: auto'><p style='margin-left: -30px'>{TEXT}": "cut off by div",
    f"<p style='margin-left: 95vw'>{TEXT}": "cut off by the edge of the screen",
    f"<p style='position: fixed; top: 100vh'>{TEXT}": "cut off by the edge of the screen",
    f"<input style='width: 60px' placeholder='{TEXT}'>": "cut off by its field",
    f"<select style='width: 60px'><option>{TEXT}": "cut off by its field",
    BUTTONS.format(-8): 'button "Hint" overlaps button "Undo"',
    "<div style='height: 200vh'></div>" + BUTTONS.format(-8): "overlaps",
    HEXAGON.format(0, 0) + HEXAGON.format(50, 50): "overlaps",
}
SOUND = [
    f"<p style='{NARROW}; overflow: auto'>{TEXT}",
    f"<p style='margin-top: 200vh'>{TEXT}",
    f"<p style='{NARROW}; overflow: hidden; clip-path: inset(50%)'>{TEXT}",
    f"<div style='{NARROW}; overflow: hidden'><p style='position: absolute'>{TEXT}",
    BUTTONS.format(0),
    HEXAGON.format(0, 0) + HEXAGON.format(50, 75),
    "<button style='height: 200vh'>A</button><button style='position: fixed; left: 8px'>B</button>",
]


def test_planted_faults_are_found_and_nothing_else(page):
    def faults(html):
        page.set_content(f"<!doctype html>{html}")
        return layout_faults(page)

    for html, fault in FAULTY.items():
        assert [fault in found for found in faults(html)] == [True], html
    for html in SOUND:
        assert not faults(html), html


def test_a_fault_is_found_at_the_sizes_that_have_it_in_a_page_or_a_sheet(page):
    wide = f"<p style='margin-left: 400px; white-space: nowrap'>{TEXT}</p>"
    page.set_content(f"<!doctype html>{wide}<dialog style='overflow: hidden'>{wide}</dialog>")
    for _ in ("page", "sheet"):
        sizes = [fault.partition(":")[0] for fault in layout_faults_at_every_size(page)]
        assert sizes == ["320 by 568", "390 by 844"]
        page.evaluate("document.querySelector('dialog').showModal()")


def test_faint_text_is_found_though_the_page_is_not_painted(page):
    page.goto("/")
    page.get_by_role("link", name="Rules").first.evaluate("link => { link.style.color = `#bbb` }")
    with pytest.raises(AssertionError, match="color-contrast"):
        assert_accessible(page)
