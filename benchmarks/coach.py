"""Whether the review can be believed, and how long it takes.

Usage: python benchmarks/coach.py [GAMES]
"""

import statistics
import sys
import time
from random import Random

import catamaran
from catamaran.core.contract import Game
from catamaran.core.playing import play_out
from catamaran.core.record import Record
from catamaran.core.review import judged, review
from catamaran.games import GAMES

LEVELS = ("random", "easy", "medium", "hard")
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


def top_finding(record: Record) -> int:
    coach, steps = record.rules.coach(), enumerate(record.steps())
    own = [judged(coach, ply, 0, step) for ply, step in steps if step.before.actor == 0]
    return max(own, key=lambda decision: decision["loss"])["ply"]


def measure(rules: Game, games: int) -> None:
    seeds, luck, seconds = range(FIRST_SEED, FIRST_SEED + games), [], []
    print(f"{rules.title}: {games} deals, each level in seat 0 against easy")
    for level in LEVELS:
        losses = []
        for seed in seeds:
            record = catamaran.play(rules.name, [level, "easy"], seed=seed)
            began = time.process_time()
            account = review(record)["accounts"][0]
            seconds.append(time.process_time() - began)
            losses.append(account["loss"])
            luck.append(account["luck"])
        print(f"  {level:<7} total loss {with_error(losses)}", flush=True)
    print(f"  luck {with_error(luck)} over those {len(luck)} games (target: within its error of 0)")
    print(f"  a review takes {statistics.median(seconds):.1f} s, at most {max(seconds):.1f} (20)")
    planted = [with_a_blunder(rules, seed) for seed in seeds]
    found = sum(top_finding(record) == ply for record, ply in planted)
    print(f"  a planted blunder is the top finding in {found} of {games} (target: 9 in 10)")


if __name__ == "__main__":
    for game in GAMES.values():
        measure(game, int(sys.argv[1]) if sys.argv[1:] else 10)
