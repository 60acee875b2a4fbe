from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from catamaran.calico.companion.scoring import score
from catamaran.calico.companion.typed import load_quilt, read_quilt
from catamaran.calico.rules.boards import BOARDS
from catamaran.calico.rules.cats import CATS, CatCard
from catamaran.calico.rules.grid import NEIGHBOURS, SPACES
from catamaran.calico.rules.pieces import Colour, Patch, Pattern
from tests.support.quilts import QUILTS, built_game, real_quilt_of, typed


def brute_force(real):
    """The least and the most by the rules themselves, over every set of patches sewn."""
    reached = {frozenset(): (real.sewn_in(()),) * 2}
    for _ in real.patches:
        ways = {}
        for sewn, quilts in reached.items():
            for cell in real.patches.keys() - sewn:
                after = [quilt.sew(real.patches[cell], cell, real.cats) for quilt in quilts]
                ways.setdefault(sewn | {cell}, []).extend(after)
        reached = {
            sewn: tuple(pick(quilts, key=lambda quilt: quilt.score) for pick in (min, max))
            for sewn, quilts in ways.items()
        }
    [(worst, best)] = reached.values()
    return worst.score, best.score


def small_quilt(rng, size):
    """A few touching patches of two colours and two patterns, so that areas compete."""
    cells = [rng.choice(SPACES)]
    while len(cells) < size:
        beside = rng.choice(NEIGHBOURS[rng.choice(cells[-3:] if rng.random() < 0.8 else cells)])
        if beside in SPACES and beside not in cells:
            cells.append(beside)
    patterns = rng.sample(list(Pattern), 6)
    cats = [CATS[name] for name in rng.sample(["millie", "callie", "rumi", "tibbit"], 3)]
    cards = tuple(CatCard(cat, tuple(patterns[at::3])) for at, cat in enumerate(cats))
    colours = rng.sample(list(Colour), 2)
    patches = {
        cell: Patch(colours[rng.random() < 0.2], patterns[rng.random() < 0.2]) for cell in cells
    }
    blank = load_quilt(QUILTS / "tangled.txt")
    return replace(blank, board=rng.choice(list(BOARDS)), cats=cards, patches=patches)


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [
        ("played", 41, 41),
        ("rival-areas", 19, 25),
        ("tangled", 21, 36),
        ("widest", 17, 25),
        ("knotted", 26, 41),
    ],
)
def test_known_quilts(name, least, most):
    found = score(load_quilt(QUILTS / f"{name}.txt"))
    assert (found.least, found.most) == (least, most)
    assert sorted(found.orders.worst) == sorted(found.orders.best) == list(SPACES)


def test_overlapping_areas_are_each_in_doubt_though_no_order_suits_all_three():
    found = score(load_quilt(QUILTS / "rival-areas.txt"))
    assert [(area.kind, area.most_tokens) for area in found.doubts] == [
        ("teal", 2),
        ("green", 2),
        ("dots", 2),
    ]
    assert found.most - found.least == 6


def test_a_goal_is_explained_both_ways():
    goal = score(load_quilt(QUILTS / "played.txt")).goals[1]
    assert (str(goal.space), goal.points) == ("e4", 5)
    assert goal.by_colour == (True, "2 teal, 2 purple, 1 yellow and 1 pink")
    assert goal.by_pattern == (False, "6 ferns")


@pytest.mark.slow
def test_the_search_agrees_with_brute_force_over_sets():
    in_doubt = overlapping = 0
    for seed in range(60):
        real = small_quilt(Random(seed), size=8)
        found = score(real)
        assert (found.least, found.most) == brute_force(real), seed
        in_doubt += found.least < found.most
        overlapping += len(found.doubts) > 1
    assert in_doubt >= 20
    assert overlapping >= 3


def test_the_search_agrees_with_every_single_order():
    reals = (small_quilt(Random(seed), size=6) for seed in range(200))
    in_doubt = [(real, found) for real in reals if (found := score(real)).doubts][:5]
    assert len(in_doubt) == 5
    for real, found in in_doubt:
        scores = {real.sewn_in(order).score for order in permutations(real.patches)}
        assert (found.least, found.most) == (min(scores), max(scores))


@pytest.mark.slow
def test_the_true_score_of_1000_played_games_is_bracketed():
    in_doubt = above_least = 0
    for seed in range(1000):
        cats = ["millie", "callie", "rumi"] if seed % 2 else None  # small cats split most easily
        state = built_game(seed, cats=cats, boards=[list(BOARDS)[seed // 2 % 4]]).state
        found = score(read_quilt(typed(real_quilt_of(state))))
        assert found.least <= state.scores[0] <= found.most, seed
        assert found.has_rainbow == found.best.has_rainbow == state.quilts[0].has_rainbow
        in_doubt += found.least < found.most
        above_least += found.least < state.scores[0]
    assert in_doubt >= 500
    assert above_least >= 150
