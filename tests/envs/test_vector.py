from random import Random

import numpy as np
import pytest

import catamaran
from catamaran.calico.rules.cats import CATS
from catamaran.calico.rules.goals import GOALS
from catamaran.calico.rules.pieces import PATCHES, Pattern
from catamaran.envs.encodings.calico import CalicoEncoding
from catamaran.envs.rewards import returns_so_far

gymnasium = pytest.importorskip("gymnasium")
import catamaran.envs.gymnasium  # noqa: E402
from catamaran.envs.vector import CalicoVectorEnv  # noqa: E402

CALICO = "catamaran/Calico-v0"

pytestmark = pytest.mark.slow


def after_the_same_chances(state, table):
    """The readable game, once chance has done there what it did on the kernels' table."""
    patterns, cats, goals = list(Pattern), list(CATS), list(GOALS)
    while state.actor == "chance":
        if state.phase == "cat":
            pair = table["patterns"].reshape(3, 2)[len(state.cats)]
            move = f"cat {cats[table['cats'][pair[0]]]} {patterns[pair[0]]} {patterns[pair[1]]}"
        elif state.phase == "offer":
            move = "offer " + " ".join(goals[goal] for goal in table["offers"][0, :4])
        elif state.seat_being_dealt is not None:
            move = f"draw {PATCHES[table['hands'][0, len(state.hand(0))]]}"
        else:
            move = f"draw {PATCHES[table['market'][state.market.index(None)]]}"
        state = state.play(move)
    return state


def random_actions(masks, rng):
    return (masks * rng.uniform(1, 2, masks.shape)).argmax(axis=1)


@pytest.mark.parametrize(
    ("options", "reward"),
    [
        ({}, "points"),
        ({"beginner": True, "lower_variance": True, "boards": ["purple"]}, "points"),
        ({"goals": "none", "cats": ["callie", "rumi", "millie"]}, "win"),
        ({"scenario": 1}, "win"),
    ],
)
def test_the_kernels_observe_mask_and_pay_as_the_readable_environment_does(options, reward):
    envs = gymnasium.make_vec(CALICO, num_envs=6, reward=reward, **options)
    assert type(envs) is CalicoVectorEnv
    start, rng = catamaran.new("calico", players=1, **options), np.random.default_rng(1)
    encoding, easy = CalicoEncoding(start.options), catamaran.bot("calico", "easy")
    assert envs.single_observation_space == gymnasium.make(CALICO, **options).observation_space
    observations, info = envs.reset(seed=1)
    states, finished = [start] * 6, 0
    paid, ended = np.zeros(6), np.zeros(6, bool)
    for _ in range(92):
        actions = random_actions(info["action_mask"], rng)
        for game, state in enumerate(states):
            state = after_the_same_chances(state, envs.states[game])
            view = state.view(0)
            legal = encoding.legal(view)
            assert observations[game].tolist() == encoding.observe(view).tolist()
            assert np.flatnonzero(info["action_mask"][game]).tolist() == sorted(legal)
            assert (paid[game], info["score"][game]) == (
                *returns_so_far(state, reward),
                *state.scores,
            )
            assert ended[game] == (state.actor is None)
            if (
                legal and game % 2
            ):  # the easy bot earns the cats and buttons that random seldom does
                actions[game] = list(legal)[
                    list(legal.values()).index(easy.choose(view, Random(1)))
                ]
            states[game] = state.play(legal[actions[game]]) if legal else start
        finished += ended.sum()
        paid[ended] = 0
        observations, rewards, ended, _, info = envs.step(actions)
        paid += rewards
    assert finished == 12


def test_a_seed_repeats_and_counts_up_from_game_to_game():
    envs = gymnasium.make_vec(CALICO, num_envs=3, goals="none")
    first, _ = envs.reset(seed=5)
    assert len({row.tobytes() for row in first}) == 3
    assert (envs.reset(seed=[7, 6, 5])[0] == first[::-1]).all()
    some, _ = envs.reset(seed=9, options={"reset_mask": np.array([False, True, False])})
    assert (some == first[::-1]).all(axis=1).tolist() == [True, False, True]


def test_a_masked_action_forfeits_its_game_alone_which_then_begins_again():
    envs = gymnasium.make_vec(CALICO, num_envs=2, goals="none")
    before, _ = envs.reset(seed=1)
    after, rewards, ended, _, info = envs.step([0, 44])
    assert (rewards[1], ended.tolist(), info["illegal_action"].tolist()) == (-1, [0, 1], [0, 1])
    assert (after[1] == before[1]).all()
    assert not envs.action_masks()[1].any()
    assert not envs.step([44, 0])[2].any()


@pytest.mark.parametrize("actions", [[0], [0, 167], [-1, 0], [0.0, 1.0], [[0, 0]]])
def test_what_is_no_action_never_reaches_the_kernels(actions):
    envs = gymnasium.make_vec(CALICO, num_envs=2)
    envs.reset()
    with pytest.raises(catamaran.IllegalMove, match="2 numbers from 0 to 166"):
        envs.step(actions)


def test_gymnasiums_wrappers_count_its_episodes():
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(gymnasium.make_vec(CALICO, num_envs=4))
    _, info = envs.reset(seed=1)
    for _ in range(44):
        *_, info = envs.step(info["action_mask"].argmax(axis=1))
    assert info["episode"]["r"].tolist() == info["score"].tolist()


def test_against_bots_the_same_call_gives_readable_games():
    envs = gymnasium.make_vec(CALICO, num_envs=2, opponents="random")
    observations, info = envs.reset(seed=1)
    single, _ = gymnasium.make(CALICO, opponents="random").reset(seed=2)
    assert (observations[1] == single).all()
    assert not envs.step(info["action_mask"].argmax(axis=1))[2].any()
