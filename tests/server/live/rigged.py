"""The command, with Becalmed's stronger bots made to misbehave. Its workers import this too."""

import os
import sys
import time
from pathlib import Path

from catamaran.cli import main
from catamaran.core.bots import RandomBot
from catamaran.games import GAMES

FOLDER = Path(os.environ["CATAMARAN_DATA_DIR"])


class Raises:
    def choose(self, view, rng):
        raise RuntimeError("overboard")


class Cheats:
    def choose(self, view, rng):
        return "sail finish"


class Dies:
    def choose(self, view, rng):
        os._exit(1)


class Hangs:
    def choose(self, view, rng):
        time.sleep(3600)


class Compiles(RandomBot):
    """Until the test lets it finish."""

    def warm_up(self, view):
        (FOLDER / f"worker-{os.getpid()}").touch()
        while not (FOLDER / "compiled").exists():
            time.sleep(0.02)


RIGGED = {bot.__name__.lower(): bot for bot in (Raises, Cheats, Dies, Hangs, Compiles)}

becalmed = type(GAMES["becalmed"])
type(GAMES["calico"]).levels = ("random", "easy")
honest_bot = becalmed.bot
becalmed.levels = ("random", "easy", *RIGGED)
becalmed.bot = lambda game, level: RIGGED[level]() if level in RIGGED else honest_bot(game, level)

if __name__ == "__main__":
    from catamaran.server.live import turns

    turns.SECONDS_TO_THINK = float(os.environ.get("SECONDS_TO_THINK", 120))
    main(sys.argv[1:])
