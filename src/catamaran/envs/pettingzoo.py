"""Either game as a PettingZoo AEC environment."""

# mypy: allow-subclassing-any

from operator import attrgetter
from random import Random
from typing import Any

import numpy as np

from catamaran.envs.episode import RENDER_MODES, Episode, EpisodeAccess
from catamaran.envs.extras import needing
from catamaran.envs.resetting import state_in
from catamaran.envs.rewards import FORFEIT
from catamaran.games import game_named

with needing("rl", "gymnasium", "pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["env", "raw_env"]


def env(game: str, **options: Any) -> Any:
    """The game with its options, and ``reward`` and ``render_mode``.

    >>> catamaran.envs.pettingzoo.env("calico", players=2, reward="points").possible_agents
    ['player_0', 'player_1']
    """
    return CheckedEnv(raw_env(game, **options))


def raw_env(game: str, **options: Any) -> "MultiAgentEnv":
    """The same, without the wrapper that checks the order of calls.

    >>> catamaran.envs.pettingzoo.raw_env("becalmed").action_space("player_0")
    Discrete(178)
    """
    return MultiAgentEnv(game, **options)


class CheckedEnv(OrderEnforcingWrapper):
    """PettingZoo's wrapper, without the ``__getattr__`` that costs a fifth of each step.

    Before the first reset these attributes are missing, which leads to its own errors.
    """

    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)


class MultiAgentEnv(EpisodeAccess, AECEnv):
    def __init__(
        self, game: str, reward: str | None = None, render_mode: str | None = None, **options: Any
    ) -> None:
        super().__init__()
        self.episode = Episode(game_named(game), options, reward, render_mode)
        self.render_mode = self.episode.render_mode
        self.layout = self.episode.encoding.layout
        self.metadata = {
            "name": f"catamaran_{self.episode.rules.name}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.seats = {f"player_{seat}": seat for seat in range(self.episode.options.players)}
        self.possible_agents = list(self.seats)
        actions = self.episode.encoding.actions
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, self.layout.high, dtype=np.uint8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.seats
        }
        self.seeds = Random()

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        opening = self.episode.opening(state_in(options))
        if seed is not None:
            self.seeds.seed(int(seed))
        self.episode.begin(opening, self.seeds.getrandbits(64) if seed is None else int(seed))
        self.agents = list(self.seats)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._select_agent()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.seats[agent]
        return {"observation": self.episode.observe(seat), "action_mask": self.episode.mask(seat)}

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self.episode.act(action)
        self.rewards = dict(zip(self.agents, self.episode.collect_rewards()))  # noqa: B905
        if self.episode.forfeited:
            self.rewards[agent] = FORFEIT
            self.infos[agent] = {"illegal_action": True}
        self._cumulative_rewards[agent] = 0.0
        self._accumulate_rewards()
        self._select_agent()

    def _select_agent(self) -> None:
        if self.episode.actor is None:
            self.terminations = dict.fromkeys(self.agents, True)
        self.agent_selection = self.agents[self.episode.actor or 0]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the acting agent sees it."""
        return self.episode.render(self.episode.actor)

    def close(self) -> None:
        """Nothing is held open."""
