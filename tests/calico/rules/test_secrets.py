"""No view or log gives away a rival's dealt patches."""

from random import Random

import catamaran
from catamaran.calico.game import CALICO
from catamaran.calico.rules.pieces import PATCH_NAMED
from catamaran.core.contract import Line
from tests.support.games import after, random_move

SET_UP = ["cat millie dots stripes", "cat tibbit ferns flowers", "cat coconut quatrefoil vines"]
NAMES = ["Ann", "Bo"]


def dealt(*patches):
    return after("calico", *SET_UP, *(f"draw {patch}" for patch in patches), beginner=True)


def all_that_is_shown(state, seat):
    view = state.view(seat)
    return view, view.to_json(), view.unseen, view.sample(Random(1))


def test_games_that_differ_in_a_rivals_unplayed_patch_look_the_same():
    rng = Random(2)
    one, other = (
        dealt("teal-dots", "navy-ferns", "green-vines", kept)
        for kept in ("pink-dots", "navy-vines")
    )
    while one.actor is not None:
        move = random_move(one, rng)
        if move not in other.moves():
            continue
        next_one, next_other = one.play(move), other.play(move)
        if not (next_one.dealt[1] and next_other.dealt[1]):
            continue
        for seat in (0, None):
            assert all_that_is_shown(next_one, seat) == all_that_is_shown(next_other, seat)
            assert CALICO.narrate([(one, move, next_one)], NAMES, seat) == CALICO.narrate(
                [(other, move, next_other)], NAMES, seat
            )
        one, other = next_one, next_other
    assert one.view(1) != other.view(1)


def test_the_log_names_a_deal_only_to_its_owner():
    before = dealt("teal-dots")
    step = (before, CALICO.read_move(before, "draw pink-vines"), before.play("draw pink-vines"))
    assert CALICO.narrate([step], NAMES, 0) == [Line("Ann drew teal dots and pink vines.")]
    assert CALICO.narrate([step], NAMES, 1) == [Line("Ann drew two patches.")]
    assert CALICO.narrate([step], NAMES, None) == [Line("Ann drew two patches.")]


def test_the_known_copy_goes_when_a_rival_holds_two_alike():
    state = dealt(
        "pink-dots", "teal-dots", "navy-dots", "navy-ferns", "pink-dots", "teal-ferns", "teal-vines"
    )
    for move in ("teal-dots b2", "1", "draw green-dots", "navy-dots b2", "1", "draw green-dots"):
        state = state.play(move)
    assert state.view(1).known[0] == (PATCH_NAMED["pink-dots"],)
    seen = state.play("pink-dots c2").view(1)
    assert (seen.known[0], seen.hidden[0]) == ((), 1)


def test_unseen_counts_the_bag_and_rivals_deals_together():
    view = dealt("pink-dots", "teal-dots", "navy-dots", "navy-dots").view(0)
    assert len(view.unseen) == 106
    assert view.unseen.count(PATCH_NAMED["navy-dots"]) == 3
    assert view.unseen.count(PATCH_NAMED["pink-dots"]) == 2


def test_the_bag_comes_out_in_the_seeds_order_whatever_is_played():
    def draws(bots):
        moves = catamaran.play("calico", bots, seed=9).moves
        return [move for move in moves if move.verb == "draw"]

    assert draws(["easy", "easy"]) == draws(["random", "random"]) == draws(["random"] * 4)[:49]
