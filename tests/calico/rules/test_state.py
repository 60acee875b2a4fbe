import re

import pytest

import catamaran
from catamaran.calico.rules.pieces import PATCH_NAMED
from catamaran.calico.rules.scenarios import SCENARIOS
from tests.support.games import after, calico_until

CATS = ["cat millie dots stripes", "cat tibbit ferns flowers", "cat coconut quatrefoil vines"]
SOLO_DEAL = ["pink-dots", "navy-ferns", "teal-vines", "green-dots", "yellow-quatrefoil"]


@pytest.fixture
def solo():
    return after("calico", *CATS, *(f"draw {p}" for p in SOLO_DEAL), players=1, beginner=True)


@pytest.mark.parametrize(
    "typed",
    [
        "b2 pink dots",
        "PLACE Pink-Dots B2",
        "  pink dots on b2 ",
        "sew magenta dot, b2",
        "dots pink b2",
        "pink\N{EN DASH}dots\N{NO-BREAK SPACE}b2",
    ],
)
def test_a_placement_is_read_as_people_type_it(solo, typed):
    assert solo.play(typed) == solo.play("place pink-dots b2")


def test_the_other_names_are_understood(solo):
    placed = solo.play("dark blue leaves c2")
    assert placed == solo.play("place navy-ferns c2")
    for typed in ("take light blue swirls", "cyan vines", "1", "Take slot 1"):
        assert placed.play(typed) == placed.play("take 1")
    assert placed.play("yellow clubs") == placed.play("take 3")


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("place pink-dots d3", "d3 holds a design goal"),
        ("place pink-dots a1", "a1 is on the printed edge"),
        ("place pink-dots h9", "there is no space h9"),
        ("place teal-dots b2", "teal-dots is not in your hand"),
        ("blue ferns b2", '"blue" could be navy (dark blue) or teal (light blue)'),
        ("pink dost b2", '"dost" is not a pattern; did you mean dots?'),
        ("pink dots", "name a patch and one space"),
        ("take 1", "a patch must be placed first"),
        ("draw pink-dots", "a patch must be placed first"),
    ],
)
def test_a_refused_move_says_why(solo, typed, why):
    with pytest.raises(catamaran.IllegalMove, match=re.escape(why)):
        solo.play(typed)


@pytest.mark.parametrize(("slot", "lost", "kept"), [(1, 3, 4), (2, 2, 4), (3, 2, 3)])
def test_the_solo_market_loses_its_older_patch(solo, slot, lost, kept):
    state = solo.play("pink-dots b2").play(f"take {slot}")
    assert state.discards == (PATCH_NAMED[SOLO_DEAL[lost]],)
    assert state.market == (PATCH_NAMED[SOLO_DEAL[kept]], None, None)


def test_two_equal_patches_give_one_move_for_each_space():
    deal = ["draw pink-dots"] * 3 + ["draw navy-dots"] * 2
    assert len(after("calico", *CATS, *deal, players=1, beginner=True).moves()) == 22


def test_a_fourth_copy_cannot_be_drawn():
    with pytest.raises(catamaran.IllegalMove, match="the bag has no pink-dots left"):
        after("calico", *CATS, *["draw pink-dots"] * 4, beginner=True)


def test_all_offers_are_dealt_before_anyone_chooses():
    state = calico_until("goals", players=3).state
    assert (state.actor, len(state.offers), len(state.moves())) == (0, 3, 24)
    first, second, third, _ = state.offers[0]
    assert state.play("3 1 2").quilts[0].goals == (third, first, second)
    with pytest.raises(catamaran.IllegalMove, match="three different goals"):
        state.play(f"goals {first} {first} {second}")


def test_nobody_takes_after_their_last_patch():
    moves = catamaran.play("calico", ["random"] * 3, seed=1).moves
    assert [move.verb for move in moves[-4:]] == ["draw", "place", "place", "place"]


def test_each_scenario_condition_counts_what_it_names():
    quilt = catamaran.play("calico", ["easy"], seed=4, scenario=2).state.quilts[0]
    colours = [button.colour for button in quilt.buttons]
    cats = [token.cat for token in quilt.cats]
    goal_points = [(goal, goal.points(quilt.ring(space))) for space, goal in quilt.goal_tiles]
    counts = {c.kind: c.count(quilt) for each in SCENARIOS.values() for c in each.conditions}
    assert counts == {
        "score": quilt.score,
        "goals-met": sum(points > 0 for _, points in goal_points),
        "goals-met-both-ways": sum(points == goal.yellow for goal, points in goal_points),
        "rainbow": len(set(colours)),
        "five-cats": len(cats),
        "one-of-each-cat": len(set(cats)),
        "three-same-cat": max(map(cats.count, cats)),
        "three-same-button": max(map(colours.count, colours)),
    }
