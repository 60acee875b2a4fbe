"""What ``gymnasium.make_vec`` makes for Calico."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, cast

import numpy as np
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import batch_space
from gymnasium.wrappers import TimeLimit
from numpy.typing import NDArray

from catamaran.calico.engine.rules.state import State, setup_of
from catamaran.calico.rules.options import Options
from catamaran.core.errors import IllegalMove, InvalidOptions
from catamaran.core.jit.rng import SEED_BITS, Rng
from catamaran.core.options import whole_number
from catamaran.envs import native
from catamaran.envs.encodings.calico import ACTIONS
from catamaran.envs.rewards import POINTS
from catamaran.envs.single_agent import Info, SingleAgentEnv

MOST_GAMES = 1_000_000
UNCHANGED = -1

Batch = NDArray[Any]


def calico_vector(
    num_envs: int, max_episode_steps: int | None = None, **settings: Any
) -> VectorEnv[Any, Any, Any]:
    """The kernels play solo games. Opponents, pictures and time limits need the readable rules."""
    whole_number("num_envs", num_envs, 1, MOST_GAMES)
    make = partial(SingleAgentEnv, **settings)
    single = make()
    if max_episode_steps:
        return SyncVectorEnv([lambda: TimeLimit(make(), max_episode_steps)] * num_envs)
    if single.opponents or single.render_mode:
        return SyncVectorEnv([make] * num_envs)
    return CalicoVectorEnv(num_envs, single)


class CalicoVectorEnv(VectorEnv[Batch, Batch, Batch]):
    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(self, num_envs: int, single: SingleAgentEnv) -> None:
        self.num_envs, self.layout = num_envs, single.layout
        self.single_action_space = single.action_space
        self.single_observation_space = single.observation_space
        self.action_space = batch_space(single.action_space, num_envs)
        self.observation_space = batch_space(single.observation_space, num_envs)
        self.setup = setup_of(cast(Options, single.episode.options))
        self.pays_points = single.episode.reward == POINTS
        self.states = np.zeros(num_envs, State.dtype)
        self.rngs = np.zeros(num_envs, Rng.dtype)
        self.phases = np.full(num_envs, native.OVER, np.int8)
        self.masks = np.zeros((num_envs, ACTIONS), np.int8)
        self.scores = self.states["quilts"]["score"][:, 0]
        native.seed_all(self.rngs, self.np_random.integers(2**SEED_BITS, size=num_envs))

    def action_masks(self) -> Batch:
        return self.masks.astype(bool)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> tuple[Batch, Info]:
        """As in Gymnasium's own, one seed counts up from game to game, or each has its own."""
        restart = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs), bool)
        seeds = self._seeds(seed)
        if not restart.shape == seeds.shape == (self.num_envs,):
            raise InvalidOptions(f"a list of seeds or a reset_mask needs {self.num_envs} items")
        native.seed_all(self.rngs, np.where(restart, seeds, UNCHANGED))
        observations, _, info = self._advance(restart, np.full(self.num_envs, UNCHANGED, np.int64))
        return observations, info

    def _seeds(self, seed: int | Sequence[int | None] | None) -> Batch:
        if seed is None:
            seed = [None] * self.num_envs
        elif not isinstance(seed, Sequence):
            seed = range(seed, seed + self.num_envs)
        return np.array([UNCHANGED if n is None else int(n) % 2**SEED_BITS for n in seed], np.int64)

    def step(self, actions: Batch) -> tuple[Batch, Batch, Batch, Batch, Info]:
        given = np.asarray(actions)
        fits = given.shape == (self.num_envs,) and given.dtype.kind in "iu"
        if not (fits and given.min() >= 0 and given.max() < ACTIONS):  # kernels check no bounds
            raise IllegalMove(f"actions must be {self.num_envs} numbers from 0 to {ACTIONS - 1}")
        restart = self.phases == native.OVER
        observations, rewards, info = self._advance(restart, given.astype(np.int64))
        ended = self.phases == native.OVER
        return observations, rewards, ended, np.zeros(self.num_envs, bool), info

    def _advance(self, restart: Batch, actions: Batch) -> tuple[Batch, Batch, Info]:
        """Every array is new, so that a learner may keep it."""
        games = self.num_envs
        rewards, illegal = np.zeros(games), np.zeros(games, bool)
        observations = np.zeros((games, self.layout.size), np.uint8)
        self.masks = np.zeros((games, ACTIONS), np.int8)
        batch = self.setup, self.states, self.rngs, self.phases
        native.step_all(*batch, restart, actions, self.pays_points, rewards, illegal)
        native.observe_all(self.states, self.phases, observations, self.masks)
        info = {"action_mask": self.masks, "score": self.scores.copy(), "illegal_action": illegal}
        return observations, rewards, info | {f"_{key}": np.ones(games, bool) for key in info}
