"""Becalmed's master with three or four yachts, and how much a far longer search would add.

Usage: python benchmarks/fleets.py [strength | ceiling]

Each part takes about two minutes. Times are CPU time.
"""

import sys
import time
from itertools import count

import numpy as np

import catamaran
from catamaran.becalmed.coach.odds import NORMAL_95
from catamaran.becalmed.engine import rules, search
from catamaran.becalmed.engine.interface import FEWEST_TURNS, LOOK_AHEAD, engine_for
from catamaran.becalmed.engine.races import first_race
from catamaran.becalmed.rules.state import LAST_ROUND, State
from catamaran.core.jit.compiled import kernel

SEED = 1_000
FLEETS = (
    ({"players": 4}, 25_000),
    ({"players": 3}, 5_000),
    ({"yachts": "two-each"}, 2_500),
    ({"players": 4, "course": "fastnet"}, 10_000),
    ({"players": 4, "course": "magellan"}, 2_500),
)
CEILING_RACES = 400
FIRST_BATCHES, MOST_BATCHES, JUDGING_BATCHES = 4, 256, 128
BATCH_NUMBERS = count(first_race(SEED), MOST_BATCHES)


def mean_and_margin(samples: list[float]) -> str:
    margin = NORMAL_95 * np.std(samples) / np.sqrt(len(samples))
    return f"{np.mean(samples):.2%} +/- {margin * 100:.2f} over {len(samples):,} races"


@kernel
def share_less_luck(race, fleet, seat, number, buffers):
    """Master's share of one race against hard bots, less what the dice gave it."""
    rolls, luck, scratch = np.zeros_like(fleet), 0.0, buffers.scratch
    for _ in range(LAST_ROUND):
        for turn in range(len(fleet)):
            policy = LOOK_AHEAD if turn % race.players == seat else FEWEST_TURNS
            choice = rules.rolling_from(fleet[turn])
            while rules.rolls_again(choice):
                die = rules.fast_die(number, turn, rolls[turn])
                rolls[turn] += 1
                luck += search.choice_and_luck(race, fleet, turn, die, seat, scratch)[1]
                choices = rules.list_choices(race.board, fleet, turn, die, scratch)
                choice = search.best_choice(race, fleet, turn, choices, policy, buffers)
                fleet[turn] = rules.place_of(choice)
        winners = search.finishers(race, fleet)
        if winners:
            won = winners >> np.arange(race.players) & 1
            return won[seat] / won.sum() - luck
    return 1 / race.players - luck


def strength() -> None:
    for options, races in FLEETS:
        start = catamaran.new("becalmed", **options)
        engine = engine_for(start.options)
        race, fleet = engine.race(start.options, LOOK_AHEAD), engine.position(start).fleet
        buffers = search.buffers_for(engine.board, len(fleet))
        numbers = range(first_race(SEED), first_race(SEED) + races)
        shares = [
            share_less_luck(race, fleet.copy(), number % race.players, number, buffers)
            for number in numbers
        ]
        print(f"master against hard, {options}: {mean_and_margin(shares)}")


@kernel
def play_out(race, fleet, turn, choices, first, batches, buffers):
    """By choice and batch: the mover's share at the end of the race, less its luck."""
    shares = np.zeros((len(choices), batches))
    for index, choice in enumerate(choices):
        for batch in range(batches):
            shares[index, batch] = search.look_ahead(
                race, fleet, turn, choice, first + batch, LAST_ROUND, buffers
            )
    return shares


def fresh_shares(state: State, choices: np.ndarray, batches: int) -> np.ndarray:
    engine = engine_for(state.options)
    fleet, turn, _ = engine.position(state)
    race, buffers = engine.race(state.options, LOOK_AHEAD), search.buffers_for(engine.board, 4)
    return play_out(race, fleet, turn, choices, next(BATCH_NUMBERS), batches, buffers)


def long_search(state: State, choices: np.ndarray) -> int:
    """Double the rollouts of every choice that is within three standard errors of the best."""
    shares = fresh_shares(state, choices, FIRST_BATCHES)
    while True:
        best = shares.mean(axis=1).argmax()
        gaps, batches = shares[best] - shares, shares.shape[1]
        close = gaps.mean(axis=1) <= 3 * gaps.std(axis=1, ddof=1) / np.sqrt(batches)
        if close.sum() == 1 or batches == MOST_BATCHES:
            return choices[best]
        choices = choices[close]
        shares = np.hstack((shares[close], fresh_shares(state, choices, batches)))


def gain(state: State, played: str) -> float:
    """What the long search's choice gains on master's, judged by dice that neither has seen."""
    moves = dict(engine_for(state.options).choices(state))
    best = long_search(state, np.array(list(moves)))
    if moves[best] == played:
        return 0.0
    own = [choice for choice, move in moves.items() if move == played]
    shares = fresh_shares(state, np.array([best, *own]), JUDGING_BATCHES).mean(axis=1)
    return shares[0] - shares[1:].max()


def ceiling() -> None:
    """One policy's lead over another is the sum of its gains, decision by decision."""
    gains, decisions, began = [], 0, time.process_time()
    for race in range(CEILING_RACES):
        seat = race % 4
        bots = ["master" if each == seat else "hard" for each in range(4)]
        steps = catamaran.play("becalmed", bots, seed=SEED + race).steps()
        own = [step for step in steps if step.before.actor == seat and len(step.before.moves()) > 1]
        gains.append(sum(gain(step.before, step.move) for step in own))
        decisions += len(own)
    each = (time.process_time() - began) / decisions
    print(f"a search of {each * 1000:.0f} ms a move would add {mean_and_margin(gains)}")


PARTS = {part.__name__: part for part in (strength, ceiling)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
