"""Whether the review can be believed, and how long it takes.

Usage: python benchmarks/coach.py [calico | becalmed]

Calico takes some ten minutes. Times are CPU time.
"""

import statistics
import sys
import time
from random import Random

from intervals import estimate

import catamaran
from catamaran.core.contract import Game
from catamaran.core.playing import play_out
from catamaran.core.record import Record
from catamaran.core.review import Account, review
from catamaran.games import GAMES

LEVELS = ("random", "easy", "medium", "hard")
DEALS = {"calico": 16, "becalmed": 200}
FIRST_SEED = 700_000
BLUNDER_WITHIN = 0.6  # of the game; after that a result is often beyond spoiling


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


def costliest_ply(record: Record) -> int:
    """Of seat 0. It leaves out a review's explanations, which take half of its time."""
    coach, losses = record.rules.coach(), {}
    for ply, (before, move, _) in enumerate(record.steps()):
        if before.actor == 0:
            worths = coach.worths(before.view(0), among=[move])
            losses[ply] = max(each.value for each in worths.values()) - worths[move].value
    return max(losses, key=losses.__getitem__)


def measure(rules: Game, games: int) -> None:
    seeds, seconds = range(FIRST_SEED, FIRST_SEED + games), []
    print(f"{rules.title}: {games} deals")
    review(catamaran.play(rules.name, ["easy", "easy"], seed=0).until(20))  # loads the engine
    for levels in (LEVELS[:2], LEVELS[2:]):
        accounts: dict[str, list[Account]] = {level: [] for level in levels}
        for seed in seeds:
            seated = levels[:: 1 if seed % 2 else -1]
            record, began = catamaran.play(rules.name, seated, seed=seed), time.process_time()
            for level, account in zip(seated, review(record)["accounts"], strict=True):
                accounts[level].append(account)
            seconds.append(time.process_time() - began)
        for level, found in accounts.items():
            loss = "{:.2f} ± {:.2f}".format(*estimate([each["loss"] for each in found]))
            luck = "{:+.2f} ± {:.2f}".format(*estimate([each["luck"] for each in found]))
            print(f"  {level:<7} total loss {loss}, luck {luck}", flush=True)
    print(f"  a review takes {statistics.median(seconds):.1f} s, at most {max(seconds):.1f} (15)")

    spoilt = (with_a_blunder(rules, seed) for seed in seeds)
    noticed = sum(costliest_ply(record) == ply for record, ply in spoilt)
    print(f"  a planted blunder is the top finding in {noticed} of {games} (target: 9 in 10)")


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        measure(GAMES[name], DEALS[name])
