"""The bots that need no solver."""

from random import Random

from catamaran.becalmed.moves import ROLL, Sail
from catamaran.becalmed.view import View
from catamaran.core.move import Move


class EasyBot:
    """Sails furthest, whatever lies there, and takes every throw that the wind offers."""

    def choose(self, view: View, rng: Random) -> Move:
        to_go = view.course.to_go
        sails = [move for move in view.moves() if isinstance(move, Sail)]
        if not sails:
            return ROLL
        nearest = min(to_go[sail.spot] for sail in sails)
        if view.phase == "freed" and nearest >= to_go[view.yacht.spot]:
            return ROLL
        return rng.choice([sail for sail in sails if to_go[sail.spot] == nearest])
