"""Becalmed's coach: the solver's chances, with reasons."""

from collections.abc import Mapping
from functools import lru_cache

from catamaran.becalmed.coach import habits, move_names, reasons
from catamaran.becalmed.coach.odds import COACH_RACES, Chances, chances_after_each_move, odds
from catamaran.becalmed.rules.state import State, View
from catamaran.core.coach import NEARLY_BEST, NOTHING_BETTER, Explanation, Unit, Worth
from catamaran.core.move import Move

RACES = 1_500


class BecalmedCoach:
    unit: Unit = "chances"
    tolerances = (reasons.LEVEL, 0.01, 0.04, 0.1)

    habit = staticmethod(habits.habit)
    name_move = staticmethod(move_names.name_move)
    place_of = staticmethod(move_names.place_of)

    def worths(self, view: View, effort: int = 1, among: object = None) -> dict[Move, Worth]:
        chances = _chances(view, COACH_RACES * effort)
        return {move: Worth(each.worth, each.win, each.draw) for move, each in chances.items()}

    def reason(self, view: View, move: Move) -> str:
        if len(view.moves()) == 1:
            return reasons.only_move(view.state, move)
        return reasons.reason(view.state, move, _chances(view, COACH_RACES))

    def explain(self, view: View, move: Move, best: Move, loss: float) -> Explanation:
        if loss <= reasons.LEVEL:
            return {"why": NEARLY_BEST if loss else NOTHING_BETTER, "costs": {}}
        why = reasons.why(view.state, move, best, loss, _chances(view, COACH_RACES))
        return {"why": why, "costs": {}}

    def forecast(self, view: View, move: Move | None = None) -> None:
        """A race has no score to split."""

    def expectations(self, state: State) -> list[float]:
        found = odds(state, races=RACES)
        return [found.for_seat(seat).worth for seat in range(found.players)]


@lru_cache(maxsize=16)
def _chances(view: View, races: int) -> Mapping[Move, Chances]:
    """Remembered, since each reason needs the ranking that the worths gave."""
    return chances_after_each_move(view, races=races)
