"""What the games' bots have in common."""

from collections.abc import Collection
from random import Random

from catamaran.core.contract import View
from catamaran.core.errors import InvalidOptions
from catamaran.core.move import Move
from catamaran.core.text import unknown


class RandomBot:
    def choose(self, view: View, rng: Random) -> Move:
        return rng.choice(view.moves())


def check_level(level: object, levels: Collection[str], game: str) -> str:
    word = level.strip().lower() if isinstance(level, str) else ""
    if word not in levels:
        raise InvalidOptions(unknown(f"a {game} bot", level, levels))
    return word
