import pytest

from tests.browser.harness import layout_faults_at_every_size
from tests.browser.screens import GAMES, crowded_screens, settle


@pytest.mark.parametrize("game", GAMES)
def test_no_text_is_cut_off_and_no_controls_overlap_at_any_size(visit, game):
    page, faults = visit(viewport={"width": 400, "height": 700}), []
    for screen in crowded_screens(page, game):
        settle(page)
        faults += (f"{screen}, {fault}" for fault in layout_faults_at_every_size(page))
    assert not faults, "\n".join(faults)
