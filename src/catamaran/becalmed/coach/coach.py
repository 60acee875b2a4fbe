"""Becalmed's coach: the solver's chances, with reasons."""

from catamaran.becalmed.coach import reasons
from catamaran.becalmed.coach.odds import chances_after_each_move, odds
from catamaran.becalmed.rules.state import State, View
from catamaran.core.coach import Unit, Worth
from catamaran.core.move import Move

RACES, ROUGH_RACES = 1_500, 400


class BecalmedCoach:
    unit: Unit = "chances"
    tolerances = (0.002, 0.01, 0.04, 0.1)

    reason = staticmethod(reasons.reason)
    name_move = staticmethod(reasons.name_move)
    place_of = staticmethod(reasons.place_of)

    def worths(self, view: View) -> dict[Move, Worth]:
        chances = chances_after_each_move(view)
        return {move: Worth(win - loss, win, draw) for move, (win, draw, loss) in chances.items()}

    def expectations(self, state: State, rough: bool = False) -> list[float]:
        found = odds(state, races=ROUGH_RACES if rough else RACES)
        return [win - loss for win, _, loss in map(found.for_seat, range(found.players))]
