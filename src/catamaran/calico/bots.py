"""Calico's levels."""

from collections.abc import Callable

from catamaran.calico.easy import EasyBot
from catamaran.core.bots import RandomBot, check_level
from catamaran.core.contract import Bot

LEVELS: dict[str, Callable[[], Bot]] = {"random": RandomBot, "easy": EasyBot}


def make_bot(level: str) -> Bot:
    return LEVELS[check_level(level, LEVELS, "Calico")]()
