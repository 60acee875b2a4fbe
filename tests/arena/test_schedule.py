from collections import Counter
from itertools import combinations, product
from threading import Lock
from types import SimpleNamespace

import pytest

from catamaran import BadInput
from catamaran.core.bots import RandomBot
from tests.support.arena import schedule_for


def fixtures(bots, players, deals=1):
    schedule = schedule_for("calico", ["random"] * bots, {"players": players} if players else {})
    return [schedule.fixture(number) for number in range(deals * schedule.games_in_a_deal)]


def test_one_bot_plays_alone():
    assert [each.bots for each in fixtures(1, None, deals=2)] == [(0,), (0,)]


def test_two_bots_play_each_deal_from_both_seats():
    first, second, third, fourth = fixtures(2, None, deals=2)
    assert (first.bots, second.bots) == ((0, 1), (1, 0))
    assert first.seed == second.seed != third.seed == fourth.seed


def test_more_bots_play_a_round_robin():
    pairs = Counter(tuple(sorted(each.bots)) for each in fixtures(4, None))
    assert pairs == dict.fromkeys(combinations(range(4), 2), 2)


@pytest.mark.parametrize(("bots", "players"), list(product(range(1, 6), range(1, 5))))
def test_in_a_deal_every_bot_has_every_seat_equally_often(bots, players):
    seats = Counter(pair for each in fixtures(bots, players) for pair in enumerate(each.bots))
    assert len(seats) == bots * players
    assert len(set(seats.values())) == 1


def test_a_full_table_goes_through_every_order():
    assert len({each.bots for each in fixtures(4, 4, deals=6)}) == 24


def test_games_are_rounded_up_to_whole_deals():
    assert schedule_for("calico", ["random"] * 3, at_least=7).games == 12


def test_a_deal_keeps_its_seed_from_release_to_release():
    assert fixtures(2, None)[0].seed == 192043947966598


def test_a_bot_entered_twice_is_numbered():
    assert schedule_for("calico", ["easy", "random", "easy"]).labels == (
        "easy",
        "random",
        "easy #2",
    )


@pytest.mark.parametrize(
    ("game", "bots", "settings", "message"),
    [
        ("becalmed", ["easy"], {}, "Becalmed cannot be played alone"),
        ("calico", [], {}, "name from 1 to 32 bots"),
        ("calico", ["eazy"], {}, "did you mean easy"),
        ("calico", [object()], {}, "is not a bot: it needs a method choose"),
        ("calico", [RandomBot], {}, r"RandomBot is a class: enter a bot, such as RandomBot\(\)"),
        (
            "calico",
            [SimpleNamespace(name="Ann", choose=Lock().acquire)],
            {},
            "Ann: it does not pickle",
        ),
        ("calico", ["absent.py:Bot"], {}, "absent.py: no such file"),
        ("calico", ["easy"], {"at_least": 0}, "games: must be from 1"),
        ("calico", ["easy"], {"move_time": float("nan")}, "move-time: must be above 0"),
        ("calico", ["easy"], {"until_settled": True}, "a difference needs two bots"),
    ],
)
def test_an_impossible_run_is_refused(game, bots, settings, message):
    with pytest.raises(BadInput, match=message):
        schedule_for(game, bots, **settings)
