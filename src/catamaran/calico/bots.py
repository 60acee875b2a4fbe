"""Calico's levels."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from catamaran.calico.easy import EasyBot
from catamaran.calico.rules.view import View
from catamaran.core.bots import RandomBot, check_level
from catamaran.core.contract import Bot
from catamaran.core.move import Move


@dataclass(frozen=True)
class EngineBot:
    """A level that plays by the learned value. The engine loads when it is first needed."""

    level: str

    def choose(self, view: View, rng: Random) -> Move:
        from catamaran.calico.engine.interface import choose_move

        return choose_move(view, self.level, rng)

    def warm_up(self, view: View) -> None:
        from catamaran.calico.engine.interface import warm_up

        warm_up(view.options)


LEVELS: dict[str, Callable[[], Bot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    **{level: partial(EngineBot, level) for level in ("medium", "hard", "master")},
}


def make_bot(level: str) -> Bot:
    return LEVELS[check_level(level, LEVELS, "Calico")]()
