"""What the arena's tests share."""

import time
from dataclasses import replace
from pathlib import Path

from catamaran.arena.schedule import Schedule

BOTS = Path(__file__).parents[1] / "arena" / "bots.py"


def bot(call):
    return f"{BOTS}:{call}"


def schedule_for(game, bots, options=None, **settings):
    return replace(Schedule.create(game, bots, options or {}, seed=1), **settings)


def repeatable(results):
    """The results without what a seed does not decide."""
    kept = ("games", "deals", "complete", "differences")
    return {key: results[key] for key in kept}, [bot | {"name": ""} for bot in results["bots"]]


def marked_processes(file):
    """Wait for a ``Marked`` bot to stop, and give the numbers of its process and its parent."""
    while not file.exists():
        time.sleep(0.02)
    return tuple(map(int, file.read_text().split()))
