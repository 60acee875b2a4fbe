"""The designer's courses, which a profile keeps."""

import pytest

from catamaran.server.features.designer.sql import MOST_DRAWINGS
from tests.server.clients import ok, refused

pytestmark = pytest.mark.slow

DRAWINGS = "/ui/becalmed/drawings"
HALF_DRAWN = {
    "name": "Étang",
    "spots": [{"name": "r 0", "x": 2.5, "y": -5, "special": "white"}],
    "paths": [{"colour": "red", "spots": ["r 0"]}],
}
EMPTY = {"name": "", "spots": [], "paths": []}


def keep(person, drawing_id, draft=HALF_DRAWN):
    return person.http.put(f"{DRAWINGS}/{drawing_id}", json=draft)


def kept(person):
    return ok(person.http.get(DRAWINGS))


def test_a_drawing_is_kept_as_it_is_for_its_profile_alone(browser):
    ann, bob = browser(), browser()
    for draft in (HALF_DRAWN | {"name": "First"}, HALF_DRAWN):
        assert keep(ann, "a", draft).is_success
    assert keep(bob, "a", EMPTY).is_success
    assert (kept(ann), kept(bob)) == ([HALF_DRAWN | {"id": "a"}], [])
    assert keep(ann, "a", {"name": "No spots"}).status_code == 422


def test_the_limit_stops_only_new_drawings_and_linking_profiles_loses_none(browser):
    ann, tablet = browser(), browser()
    for number in range(MOST_DRAWINGS):
        keep(ann, number)
    assert "up to 30 courses" in refused(keep(ann, "more"), 422)
    for drawing_id, draft in [(0, HALF_DRAWN), (1, EMPTY), ("more", HALF_DRAWN)]:
        assert keep(ann, drawing_id, draft).is_success

    keep(tablet, "theirs")
    tablet.link_to(ann)
    assert kept(ann) == kept(tablet)
    assert [drawing["id"] for drawing in kept(ann)[:3]] == ["theirs", "more", "0"]
    assert len(kept(ann)) == MOST_DRAWINGS + 1
