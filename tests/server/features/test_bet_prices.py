import pytest

import catamaran
from catamaran.server.features.bets.prices import DRAW, comes_off, prize


def test_a_prize_is_the_fair_one_rounded_down():
    assert [prize(100, 0.25), prize(100, 0.47), prize(3, 0.66)] == [400, 212, 4]


@pytest.mark.parametrize(("chance", "why"), [(0, "too unlikely"), (0.95, "would win nothing")])
def test_a_hopeless_or_pointless_bet_is_refused(chance, why):
    with pytest.raises(catamaran.BadInput, match=why):
        prize(10, chance)


def test_a_shared_win_pays_the_draw_and_no_seat():
    assert [comes_off(backed, (0, 1)) for backed in (0, 1, DRAW)] == [False, False, True]
    assert [comes_off(backed, (1,)) for backed in (0, 1, DRAW)] == [False, True, False]
