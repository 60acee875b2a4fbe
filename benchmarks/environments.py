"""Each environment's steps a second on one core, beside Connect Four's or a single game's.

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

SECONDS, TURN = 2, 0.1
TARGETS = {"PettingZoo, Calico for two": 1.5, "OpenSpiel, Calico for two": 1}
NATIVE_TARGET = 20
LINE_UPS = [
    *(("Calico", level) for level in (None, "random", "easy", "medium")),
    *(("Becalmed", level) for level in ("easy", "master")),
]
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


def rates(loops):
    """They take short turns, so that whatever else the machine is doing slows them all alike."""
    counts, seconds = [0] * len(loops), [0.0] * len(loops)
    for steps in loops:
        next(steps)  # compile, or load what is compiled
    while min(seconds) < SECONDS:
        for number, steps in enumerate(loops):
            began = time.process_time()
            while (spent := time.process_time() - began) < TURN:
                counts[number] += sum(next(steps) for _ in range(10))
            seconds[number] += spent
    return [count / spent for count, spent in zip(counts, seconds, strict=True)]


def ordinary():
    """Gives whether Calico reaches its targets."""
    table = catamaran.envs.pettingzoo.env
    loops = {
        "PettingZoo, Connect Four": in_turns(connect_four.env()),
        "PettingZoo, Calico for two": in_turns(table("calico")),
        "PettingZoo, Becalmed for two": in_turns(table("becalmed")),
        "OpenSpiel, Calico for two": in_openspiel(pyspiel.load_game("catamaran_calico")),
        "OpenSpiel, Becalmed for two": in_openspiel(pyspiel.load_game("catamaran_becalmed")),
    }
    speeds = dict(zip(loops, rates(loops.values()), strict=True))
    times = {label: speed / speeds["PettingZoo, Connect Four"] for label, speed in speeds.items()}
    print(f"{'Steps a second':<48}times Connect Four")
    for label, speed in speeds.items():
        print(f"{label:<32}{speed:>10,.0f}{times[label]:>10.2f}")
    return all(times[label] >= target for label, target in TARGETS.items())


def native():
    """Gives whether each reaches its target, unless its opponent searches."""
    print(f"\n{'Gymnasium':<32}{'one game':>10}{'16 games':>20}{'256 games':>20}")
    gains = []
    for game, opponents in LINE_UPS:
        name = f"catamaran/Fast{game}-v0"
        batches = [in_batches(gymnasium.make_vec(name, n, opponents=opponents)) for n in (16, 256)]
        one, *many = rates([alone(gymnasium.make(name, opponents=opponents)), *batches])
        columns = "".join(f"{speed:>12,.0f} ({speed / one:5.1f})" for speed in many)
        label = f"{game}, against {opponents}" if opponents else f"{game}, solo"
        print(f"{label:<32}{one:>10,.0f}{columns}")
        if (game, opponents) != ("Calico", "medium"):
            gains.append(many[-1] / one)
    return min(gains) >= NATIVE_TARGET


if __name__ == "__main__":
    sys.exit(not all([ordinary(), native()]))
