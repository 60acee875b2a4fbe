import pytest

import catamaran
from catamaran.calico.display.cat_room import rooms
from catamaran.calico.rules.cats import CATS, CatCard
from catamaran.calico.rules.grid import CELL_NAMED, NEIGHBOURS, SPACES
from catamaran.calico.rules.pieces import PATCHES, Pattern
from catamaran.calico.rules.quilt import Quilt

PATCH_OF = {patch.pattern: patch for patch in PATCHES}


def sewn(quilt, cat, pattern, cells):
    for cell in cells:
        quilt = quilt.sew(PATCH_OF[pattern], cell, [CatCard(cat, tuple(Pattern))])
    return quilt


@pytest.mark.parametrize("scenario", range(1, 11))
def test_the_quick_way_brings_the_cat_and_no_cat_comes_where_there_was_no_room(scenario):
    record = catamaran.play("calico", ["easy"], seed=scenario, scenario=scenario)
    views = [step.before.view(0) for step in record.steps() if str(step.move).startswith("place")]
    final = views[-1].quilts[0]
    for view in views:
        quilt = view.quilts[0]
        for cat, patterns in view.cats:
            for pattern in patterns:
                room = rooms(quilt, view.cats).get(pattern)
                came = {
                    cell
                    for cell, _ in final.cats[len(quilt.cats) :]
                    if final.patches[cell].pattern is pattern
                }
                assert came <= set(room.spaces if room else ())
                if room:
                    missing = set(room.area) & set(room.spaces)
                    assert len(sewn(quilt, cat, pattern, missing).cats) > len(quilt.cats)


def test_a_space_beside_a_cats_own_patches_is_no_room_for_another():
    millie, taken = CATS["millie"], [CELL_NAMED[name] for name in ("c4", "d4", "d5")]
    quilt = sewn(Quilt.blank("teal"), millie, Pattern.DOTS, taken)
    beside = {neighbour for cell in taken for neighbour in NEIGHBOURS[cell]}
    found = rooms(quilt, [CatCard(millie, (Pattern.DOTS, Pattern.FERNS))])
    assert set(found[Pattern.DOTS].spaces) <= set(SPACES) - beside
    assert found[Pattern.FERNS].spaces == quilt.spaces
