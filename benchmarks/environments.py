"""Each environment's steps a second on one core, beside PettingZoo's Connect Four.

    python benchmarks/environments.py

Every step takes its observation and mask, and choosing a random legal action is on the clock.
"""

import sys
import time
from random import Random

import gymnasium
import numpy as np
import pyspiel
from pettingzoo.classic.connect_four import connect_four

import catamaran.envs.gymnasium
import catamaran.envs.openspiel
import catamaran.envs.pettingzoo

SECONDS = 2
TARGET = 500_000
rng = Random(1)


def pick(mask):
    legal = mask.nonzero()[0]
    return legal[rng.randrange(len(legal))]


def in_turns(env):
    while True:
        env.reset()
        for _ in env.agent_iter():
            seen, _, over, _, _ = env.last()
            env.step(None if over else pick(seen["action_mask"]))
            yield not over


def alone(env):
    while True:
        (_, info), over = env.reset(), False
        while not over:
            _, _, over, _, info = env.step(pick(info["action_mask"]))
            yield 1


def in_openspiel(game):
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
                continue
            state.observation_tensor()
            state.apply_action(rng.choice(state.legal_actions()))
            yield 1


def in_batches(envs):
    _, info = envs.reset(seed=1)
    noise = np.random.default_rng(1).integers(1, 127, (64, *info["action_mask"].shape), np.int8)
    while True:
        for weights in noise:
            masks = info["action_mask"]
            *_, info = envs.step((masks * weights).argmax(axis=1))
            yield np.count_nonzero(masks.any(axis=1))  # a restart is not a step


def rate(steps):
    next(steps)  # compile, or load what is compiled
    began, count = time.process_time(), 0
    while (seconds := time.process_time() - began) < SECONDS:
        count += sum(next(steps) for _ in range(50))
    return count / seconds


def main():
    calico, table = "catamaran/Calico-v0", catamaran.envs.pettingzoo.env
    baseline = rate(in_turns(connect_four.env()))
    print(f"{'PettingZoo, Connect Four':<36}{baseline:>10,.0f} steps a second")
    loops = {
        "PettingZoo, Calico for two": in_turns(table("calico")),
        "PettingZoo, Becalmed for two": in_turns(table("becalmed")),
        "Gymnasium, Calico solo": alone(gymnasium.make(calico)),
        "Gymnasium, Becalmed against easy": alone(gymnasium.make("catamaran/Becalmed-v0")),
        "OpenSpiel, Calico for two": in_openspiel(pyspiel.load_game("catamaran_calico")),
        "OpenSpiel, Becalmed for two": in_openspiel(pyspiel.load_game("catamaran_becalmed")),
        "Native Calico, 16 games": in_batches(gymnasium.make_vec(calico, num_envs=16)),
        "Native Calico, 256 games": in_batches(gymnasium.make_vec(calico, num_envs=256)),
    }
    for label, steps in loops.items():
        speed = rate(steps)
        print(f"{label:<36}{speed:>10,.0f} steps a second, {speed / baseline:6.1f} times")
    print(f"Target for the last: {TARGET:,}")
    return speed >= TARGET


if __name__ == "__main__":
    sys.exit(not main())
