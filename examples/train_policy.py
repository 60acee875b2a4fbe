"""Teach a network solo Calico with sb3-contrib's MaskablePPO, then enter it as a bot.

pip install ".[rl]" sb3-contrib
python examples/train_policy.py
catamaran arena calico examples/train_policy.py:Policy random --players 1 --goals none
"""

import sys
from functools import cache

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import catamaran.envs.gymnasium

WEIGHTS = "calico_policy.zip"


def train(steps):
    torch.set_num_threads(1)  # the network is too small to gain from more
    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(lambda: gymnasium.make("catamaran/Calico-v0", goals="none"), 64, seed=1),
        n_steps=64,
        batch_size=256,
        n_epochs=3,
        learning_rate=1e-3,
        gamma=0.8,  # a patch mostly pays at once, and looking further only adds noise at first
        policy_kwargs={"net_arch": {"pi": [128], "vf": [32]}, "activation_fn": torch.nn.ReLU},
        seed=1,
        verbose=1,
    )
    model.learn(steps, log_interval=10).save(WEIGHTS)


@cache  # the arena makes a new bot for each game
def network(path):
    return MaskablePPO.load(path)


class Policy:
    def __init__(self, path=WEIGHTS):
        self.model = network(path)

    def choose(self, view, rng):
        observation, mask, moves = catamaran.envs.encode(view)
        action, _ = self.model.predict(observation, action_masks=mask, deterministic=True)
        return moves[int(action)]


if __name__ == "__main__":
    train(int(sys.argv[1]) if sys.argv[1:] else 400_000)
