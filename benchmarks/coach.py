"""Whether the review can be believed, and how long it takes.

Usage: python benchmarks/coach.py [calico | becalmed]

Calico takes some six minutes. Times are CPU time.
"""

import statistics
import sys
import time
from random import Random

import catamaran
from catamaran.core.contract import Game
from catamaran.core.playing import play_out
from catamaran.core.record import Record
from catamaran.core.review import Decision, judged, review
from catamaran.games import GAMES

LEVELS = ("random", "easy", "medium", "hard")
DEALS = {"calico": 20, "becalmed": 200}
FIRST_SEED = 700_000
BLUNDER_WITHIN = 0.6  # of the game; after that a result is often beyond spoiling


def with_error(values: list[float]) -> str:
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):+.3f} ± {margin:.3f}"


def with_a_blunder(rules: Game, seed: int) -> tuple[Record, int]:
    """A game between hard bots, but for the worst move that a random turn of seat 0 offers."""
    whole, coach = catamaran.play(rules.name, ["hard", "hard"], seed=seed), rules.coach()
    early = list(enumerate(whole.steps()))[: int(len(whole.moves) * BLUNDER_WITHIN)]
    Random(seed).shuffle(early)
    for ply, (before, _, _) in early:
        if before.actor == 0 and len(before.moves()) > 1:
            worths = coach.worths(before.view(0))
            worst, *_, best = sorted(worths, key=worths.__getitem__)
            if worths[best].value - worths[worst].value > coach.tolerances[-1]:
                spoilt = whole.until(ply).extended([worst])
                return play_out(spoilt, [rules.bot("hard")] * 2, seed), ply
    return with_a_blunder(rules, seed + FIRST_SEED)


def first_seats_decisions(record: Record) -> list[Decision]:
    steps = enumerate(record.steps())
    return [judged(record.rules, ply, 0, step) for ply, step in steps if step.before.actor == 0]


def measure(rules: Game, games: int) -> None:
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    print(f"{rules.title}: {games} deals, each level in seat 0 against easy")
    for level in LEVELS:
        records = (catamaran.play(rules.name, [level, "easy"], seed=seed) for seed in seeds)
        losses = [sum(each["loss"] for each in first_seats_decisions(one)) for one in records]
        print(f"  {level:<7} total loss {with_error(losses)}", flush=True)

    found = 0
    for seed in seeds:
        record, ply = with_a_blunder(rules, seed)
        found += max(first_seats_decisions(record), key=lambda each: each["loss"])["ply"] == ply
    print(f"  a planted blunder is the top finding in {found} of {games} (target: 9 in 10)")

    luck, seconds = [], []
    for seed in seeds:
        record = catamaran.play(rules.name, ["medium", "hard"], seed=seed)
        began = time.process_time()
        accounts = review(record)["accounts"]
        seconds.append(time.process_time() - began)
        luck.append(accounts[seed % 2]["luck"])
    print(f"  luck {with_error(luck)} (target: within its error of 0)")
    print(f"  a review takes {statistics.median(seconds):.1f} s, at most {max(seconds):.1f} (20)")


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        measure(GAMES[name], DEALS[name])
