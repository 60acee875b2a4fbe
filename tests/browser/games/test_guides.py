"""The guided games, on the smallest phone, for a learner who strays."""

import pytest
from playwright.sync_api import expect

from tests.browser import calico_driver as calico
from tests.browser.guide_driver import guide, obey, obey_until
from tests.browser.harness import assert_accessible, layout_faults, table_state


@pytest.fixture
def learner(phone):
    phone.set_viewport_size({"width": 320, "height": 568})
    return phone


def start_real_game(page):
    assert table_state(page)["winners"] == [0]
    lesson = page.url
    page.get_by_role("dialog").get_by_role("button", name="Play a real game").tap()
    page.wait_for_url(lambda url: url != lesson)
    assert not table_state(page)["practice"]


def test_calico_s_guide_points_the_way_from_a_button_to_the_draft(learner):
    learner.goto("/learn/calico")
    obey_until(learner, "1 of 6")
    assert_accessible(learner)
    ply = table_state(learner)["ply"]
    calico.open_spaces(learner).and_(learner.locator(':not([aria-label*="Suggested"])')).first.tap()
    calico.market(learner).first.tap(force=True)
    expect(guide(learner)).to_contain_text("Not yet")
    assert table_state(learner)["ply"] == ply

    said = obey_until(learner, "Your rival")
    learner.reload()
    expect(guide(learner)).to_contain_text("Your rival")
    obey(learner)
    learner.locator(".calico-player").last.tap()
    assert not layout_faults(learner)
    learner.get_by_role("button", name="My quilt").tap()
    said += obey_until(learner, "That is Calico")
    for prize in ("A button", "Millie has", "Rumi approves", "13 points", "the rainbow: 6"):
        assert prize in said
    start_real_game(learner)
    expect(guide(learner)).to_contain_text("draft your goals")
    calico.choose_goals(learner)
    expect(guide(learner)).to_have_count(0)


def test_becalmed_s_guide_shows_each_rule_as_it_happens(learner):
    learner.goto("/learn/becalmed")
    said = obey_until(learner, "You caught the wind")
    assert_accessible(learner)
    learner.locator('[data-move="stay"]').tap()
    expect(guide(learner)).to_contain_text("You could stay")
    obey(learner)

    said += obey_until(learner, "A 0 goes nowhere")
    learner.reload()
    expect(guide(learner)).to_contain_text("A 0 goes nowhere")
    expect(learner.get_by_role("button", name="Hint")).to_have_count(0)
    said += obey_until(learner, "You have the helm")
    for rule in ("is becalmed", "crossing", "astern", "A 0 goes nowhere", "Whales", "forfeit"):
        assert rule in said
    learner.locator('[data-move="sail r11"]').tap()
    expect(guide(learner)).to_contain_text("Becalmed!")
    lesson = learner.url
    learner.get_by_role("button", name="Undo").tap()
    learner.wait_for_url(lambda url: url != lesson)

    for move in ("sail g11", "roll", "sail g14"):
        learner.locator(f'[data-move="{move}"]').tap()
    obey_until(learner, "That is Becalmed")
    start_real_game(learner)
    assert table_state(learner)["options"]["course"] == "atlantic"
