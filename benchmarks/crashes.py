"""kill -9 the server during concurrent play, 50 times on each database, then audit every game.

Usage: python -m benchmarks.crashes [--rounds N] [sqlite] [postgres]
"""

import argparse
import sys
import tempfile
from contextlib import ExitStack

from tests.support.crashes import play_through_crashes
from tests.support.postgres import Postgres
from tests.support.server import Server


def faults(kind, rounds):
    with ExitStack() as stack:
        folder, database = stack.enter_context(tempfile.TemporaryDirectory()), None
        if kind == "postgres":
            database = stack.enter_context(Postgres(durable=True)).new_database()
        tally = play_through_crashes(stack.enter_context(Server(folder, database=database)), rounds)
    print(
        f"{kind}: {rounds} kills, {tally.games} games, {tally.answered:,} moves answered, "
        f"{tally.cut_off} cut off; lost {tally.lost}, doubled {tally.doubled}, "
        f"unfinished {tally.unfinished} (targets 0)"
    )
    return tally.lost + tally.doubled + tally.unfinished


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("databases", nargs="*", default=["sqlite", "postgres"])
    parser.add_argument("--rounds", type=int, default=50)
    arguments = parser.parse_args()
    sys.exit(sum(faults(kind, arguments.rounds) for kind in arguments.databases) > 0)
