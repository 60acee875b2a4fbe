import copy
import pickle

import numpy as np
import pytest

import catamaran

gymnasium = pytest.importorskip("gymnasium")
import catamaran.envs.gymnasium  # noqa: E402

CALICO, BECALMED = "catamaran/FastCalico-v0", "catamaran/FastBecalmed-v0"

pytestmark = pytest.mark.slow


def played(envs, steps):
    """All that it gives for the first legal action, step after step."""
    seen = []
    for _ in range(steps):
        *arrays, info = envs.step(envs.action_masks().argmax(axis=1))
        seen.append([array.tolist() for array in (*arrays, *info.values())])
    return seen


@pytest.mark.parametrize(
    ("name", "opponents"), [(CALICO, None), (CALICO, "medium"), (BECALMED, ["easy", "hard"])]
)
def test_a_copy_plays_on_as_the_original_does(name, opponents):
    envs = gymnasium.make_vec(name, num_envs=3, opponents=opponents)
    envs.reset(seed=1)
    played(envs, 10)
    deep, pickled = copy.deepcopy(envs), pickle.loads(pickle.dumps(envs))
    assert played(deep, 50) == played(pickled, 50) == played(envs, 50)


@pytest.mark.parametrize("name", [CALICO, BECALMED])
def test_numpys_integers_are_as_good_as_pythons(name):
    def first_sight(number, seed):
        envs = gymnasium.make_vec(name, number(2), players=number(3), seat=number(1))
        return envs.reset(seed=seed)[0].tolist()

    expected = first_sight(int, 255)
    assert first_sight(np.uint8, np.uint8(255)) == expected
    assert first_sight(np.int64, np.array([255, 256])) == expected


@pytest.mark.parametrize("seed", [1.5, "1", [1, "2"], [[1, 2]], [1]])
def test_what_is_no_seed_is_refused(seed):
    with pytest.raises(catamaran.InvalidOptions, match="seed"):
        gymnasium.make_vec(CALICO, num_envs=2).reset(seed=seed)


def test_a_seed_repeats_and_counts_up_from_game_to_game():
    envs = gymnasium.make_vec(CALICO, num_envs=3, goals="none")
    first, _ = envs.reset(seed=5)
    assert len({row.tobytes() for row in first}) == 3
    assert (envs.reset(seed=[7, 6, 5])[0] == first[::-1]).all()
    some, _ = envs.reset(seed=9, options={"reset_mask": np.array([False, True, False])})
    assert (some == first[::-1]).all(axis=1).tolist() == [True, False, True]


@pytest.mark.parametrize(("name", "options"), [(CALICO, {"goals": "none"}), (BECALMED, {})])
def test_a_masked_action_forfeits_its_game_alone_which_then_begins_again(name, options):
    envs = gymnasium.make_vec(name, num_envs=2, **options)
    before, info = envs.reset(seed=1)
    info["action_mask"][:] = 1  # the learner's own copy
    after, rewards, ended, _, info = envs.step([0, 44])
    assert (rewards[1], ended.tolist(), info["illegal_action"].tolist()) == (-1, [0, 1], [0, 1])
    assert (after[1] == before[1]).all()
    assert not envs.action_masks()[1].any()
    assert not envs.step([envs.action_masks()[0].argmax(), 0])[2].any()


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


def test_masks_can_be_asked_for_as_from_gymnasiums_own():
    envs = gymnasium.make_vec(BECALMED, num_envs=2)
    _, info = envs.reset(seed=1)
    assert (np.stack(envs.call("action_masks")) == info["action_mask"]).all()
    with pytest.raises(catamaran.BadInput, match="sync"):
        envs.call("record")


class First:
    def choose(self, view, rng):
        return view.moves()[0]


@pytest.mark.parametrize("name", [CALICO, BECALMED])
@pytest.mark.parametrize(
    "settings", [{"opponents": ["easy", First()]}, {"render_mode": "svg"}, {"max_episode_steps": 9}]
)
def test_what_the_kernels_cannot_do_gets_ordinary_games(name, settings):
    envs = gymnasium.make_vec(name, num_envs=2, **settings)
    observations, info = envs.reset(seed=1)
    single, _ = gymnasium.make(name, **settings).reset(seed=2)
    assert (observations[1] == single).all()
    assert not envs.step(info["action_mask"].argmax(axis=1))[2].any()


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("catamaran/Calico-v0", {"opponents": "easy"}),
        ("catamaran/Becalmed-v0", {"wrappers": [gymnasium.wrappers.RecordEpisodeStatistics]}),
    ],
)
def test_the_plain_names_keep_their_ordinary_games(name, settings):
    envs = gymnasium.make_vec(name, num_envs=2, **settings)
    envs.reset(seed=1)
    single = gymnasium.make(name, opponents="easy")
    single.reset(seed=2)
    assert envs.envs[1].unwrapped.record.moves == single.unwrapped.record.moves


def test_solo_calico_is_compiled_under_either_name():
    names = "catamaran/Calico-v0", CALICO
    plain, fast = (gymnasium.make_vec(name, num_envs=2).reset(seed=1)[0] for name in names)
    assert (plain == fast).all()
