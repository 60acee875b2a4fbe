"""The one bot that plays any game."""

from random import Random

from catamaran.core.contract import View
from catamaran.core.move import Move


class RandomBot:
    def choose(self, view: View, rng: Random) -> Move:
        return rng.choice(view.moves())
