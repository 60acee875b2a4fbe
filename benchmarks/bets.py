"""Fixed ways of betting on races between exact bots, each of which should break even.

Usage: python benchmarks/bets.py [RACES]
"""

import contextlib
import sys
from collections import defaultdict
from collections.abc import Iterator

from intervals import estimate

import catamaran
from catamaran.becalmed.coach.odds import odds
from catamaran.becalmed.rules.state import State
from catamaran.server.features.bets.prices import DRAW, Backed, chance_of, comes_off, prize

STAKE = 1000
MIDWAY = 7  # rounds
FIRST_SEED = 900_000


def bets(start: State, midway: State | None) -> Iterator[tuple[str, State, Backed]]:
    yield "red, before the start", start, 0
    yield "the draw, before the start", start, DRAW
    if midway is not None:
        underdog, favourite = sorted((0, 1), key=odds(midway).win.__getitem__)
        yield f"the favourite in round {MIDWAY}", midway, favourite
        yield f"the underdog in round {MIDWAY}", midway, underdog
        yield f"the draw in round {MIDWAY}", midway, DRAW


def main(races: int) -> None:
    master, returns = catamaran.bot("becalmed", "master"), defaultdict(list)
    for seed in range(FIRST_SEED, FIRST_SEED + races):
        record = catamaran.play("becalmed", [master, master], seed=seed)
        midway = next((step.before for step in record.steps() if step.before.round == MIDWAY), None)
        for way, state, backed in bets(record.start, midway):
            with contextlib.suppress(catamaran.BadInput):  # no table would take it
                coins = prize(STAKE, chance_of(backed, odds(state)))
                returns[way].append(coins * comes_off(backed, record.state.winners) / STAKE - 1)
    for way, each in returns.items():
        mean, margin = estimate(each)
        print(f"{way:<28} {mean:+.1%} ± {margin:.1%} of the stake, over {len(each):,} bets")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
