"""Follows a guided game as an obedient learner would."""

from playwright.sync_api import expect


def guide(page):
    return page.get_by_role("region", name="Guide")


def obey(page):
    """Press Next or tap at the arrow, and return what the guide had said."""
    step = guide(page).get_by_role("button", name="Next").or_(page.locator(".guide-arrow"))
    expect(step).to_be_in_viewport(ratio=0.95)
    expect(page.locator(".guide-ring:not([hidden])")).to_have_count(
        page.locator(".guide-ring").count()
    )
    said = guide(page).get_by_role("status").text_content()
    box = step.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(guide(page).get_by_role("status")).not_to_have_text(said)
    return said


def obey_until(page, words):
    """Returns all that was said on the way."""
    said = []
    while True:
        page.locator('.guide > .primary, .frame[data-state="turn"]').first.wait_for()
        if words in guide(page).text_content():
            return " ".join(said)
        said.append(obey(page))
