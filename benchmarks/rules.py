"""Random play through the public interface, beside OpenSpiel's C++ backgammon driven the same way.

Usage: python benchmarks/rules.py
"""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random

import pyspiel

import catamaran

ROUNDS = 5
SECONDS = 1.0
TARGETS = {"calico": 1.0, "becalmed": 1.5}
HELP_TARGET = 0.3
BACKGAMMON = pyspiel.load_game("backgammon")


def our_game(game: str, rng: Random) -> int:
    state, moves = catamaran.new(game), 0
    while (actor := state.actor) is not None:
        if actor == "chance":
            chances = state.chances()
            move = rng.choices(tuple(chances), tuple(chances.values()))[0]
        else:
            move = rng.choice(state.moves())
        state = state.play(move)
        moves += 1
    return moves


def backgammon(rng: Random) -> int:
    state, moves = BACKGAMMON.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            actions, weights = zip(*state.chance_outcomes(), strict=True)
            action = rng.choices(actions, weights)[0]
        else:
            action = rng.choice(state.legal_actions())
        state.apply_action(action)
        moves += 1
    return moves


def moves_a_second(play: Callable[[Random], int], rng: Random) -> float:
    began, moves = time.process_time(), 0
    while (spent := time.process_time() - began) < SECONDS:
        moves += play(rng)
    return moves / spent


def seconds_to_help() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "catamaran", "--help"], check=True, capture_output=True)
    return time.perf_counter() - began


def main() -> None:
    rng = Random(1)
    players = {"backgammon": backgammon} | {game: partial(our_game, game) for game in TARGETS}
    # Taking turns gives each the same share of whatever else the machine is doing.
    rounds = [
        {name: moves_a_second(play, rng) for name, play in players.items()} for _ in range(ROUNDS)
    ]
    rates = {name: statistics.median(each[name] for each in rounds) for name in players}
    for name, rate in rates.items():
        ratio = rate / rates["backgammon"]
        against = f"  {ratio:.2f} of backgammon (target {TARGETS[name]})" if name in TARGETS else ""
        print(f"{name:<11}{rate:>9,.0f} moves a second{against}")
    helped = statistics.median(seconds_to_help() for _ in range(ROUNDS))
    print(f"catamaran --help answers in {helped:.2f} s (target {HELP_TARGET})")


if __name__ == "__main__":
    main()
