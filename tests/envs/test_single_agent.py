import warnings

import numpy as np
import pytest

import catamaran

gymnasium = pytest.importorskip("gymnasium")
from gymnasium.utils.env_checker import check_env  # noqa: E402

import catamaran.envs.gymnasium  # noqa: E402

CALICO, BECALMED = "catamaran/Calico-v0", "catamaran/Becalmed-v0"


def total_of_a_game(env, seed):
    _, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    total, over = 0, False
    while not over:
        assert (env.unwrapped.action_masks() == info["action_mask"]).all()
        _, reward, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        total += reward
    return total


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        (CALICO, {}),
        (CALICO, {"opponents": ["easy", "random"], "beginner": True}),
        (BECALMED, {}),
        (BECALMED, {"players": 4, "opponents": "random"}),
    ],
)
def test_gymnasiums_own_check_passes_without_a_warning(name, settings):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make(name, **settings).unwrapped)


def test_calico_is_solo_and_pays_its_points_unless_told():
    env = gymnasium.make(CALICO)
    assert (total_of_a_game(env, seed=1),) == env.unwrapped.record.state.scores


def test_against_bots_it_pays_for_the_win_from_a_seat_that_varies():
    env = gymnasium.make(BECALMED, opponents="random")
    seen = set()
    for seed in range(8):
        total, inner = total_of_a_game(env, seed), env.unwrapped
        assert total == {(inner.seat,): 1, (0, 1): 0}.get(inner.record.state.winners, -1)
        seen.add((inner.seat, total))
    assert {seat for seat, _ in seen} == {0, 1}
    assert {total for _, total in seen} >= {1, -1}


def test_opponents_fill_the_other_seats_in_order():
    class Noting:
        def __init__(self):
            self.seats = set()

        def choose(self, view, rng):
            self.seats.add(view.seat)
            return view.moves()[0]

    bots = [Noting(), Noting()]
    env = gymnasium.make(CALICO, opponents=bots, seat=1)
    total_of_a_game(env, seed=1)
    assert [bot.seats for bot in env.unwrapped.opponents] == [{0}, {2}]


def test_a_masked_action_ends_the_episode_as_a_loss():
    env = gymnasium.make(CALICO)
    env.reset()
    _, reward, over, _, info = env.step(np.int64(0))
    assert (reward, over, info["illegal_action"], info["action_mask"].any()) == (-1, 1, 1, 0)
    with pytest.raises(catamaran.IllegalMove, match="call reset"):
        env.step(0)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"players": 3, "opponents": ["easy"]}, "1 bot for 2 other seats"),
        ({"players": 1, "opponents": "easy"}, "no seat for them"),
        ({"opponents": "eazy"}, "did you mean easy"),
        ({"opponents": 3}, "neither a level nor a bot"),
        ({"seat": 1}, "seat: must be from 0 to 0"),
    ],
)
def test_impossible_seats_are_refused(settings, message):
    with pytest.raises(catamaran.InvalidOptions, match=message):
        gymnasium.make(CALICO, **settings)


@pytest.mark.parametrize("name", [CALICO, BECALMED])
def test_a_bot_can_encode_its_view_as_the_environment_did(name):
    env = gymnasium.make(name, opponents="easy", seat=1)
    observation, info = env.reset(seed=1)
    encoded = catamaran.envs.encode(env.unwrapped.record.state.view(1))
    assert (encoded.observation == observation).all()
    assert (encoded.action_mask == info["action_mask"]).all()
    assert encoded.moves == env.unwrapped.legal_moves
