"""Becalmed's coach: the solver's chances, with reasons."""

from catamaran.becalmed.coach import habits, reasons
from catamaran.becalmed.coach.odds import COACH_RACES, chances_after_each_move, odds
from catamaran.becalmed.rules.state import State, View
from catamaran.core.coach import NEARLY_BEST, NOTHING_BETTER, Explanation, Unit, Worth
from catamaran.core.move import Move

RACES = 1_500


class BecalmedCoach:
    unit: Unit = "chances"
    tolerances = (0.002, 0.01, 0.04, 0.1)

    habit = staticmethod(habits.habit)
    reason = staticmethod(reasons.reason)
    name_move = staticmethod(reasons.name_move)
    place_of = staticmethod(reasons.place_of)

    def worths(self, view: View, effort: int = 1, among: object = None) -> dict[Move, Worth]:
        chances = chances_after_each_move(view, races=COACH_RACES * effort)
        return {move: Worth(win - loss, win, draw) for move, (win, draw, loss) in chances.items()}

    def explain(self, view: View, move: Move, best: Move, loss: float) -> Explanation:
        if loss <= self.tolerances[0]:
            return {"why": NEARLY_BEST if loss else NOTHING_BETTER, "costs": {}}
        return {"why": f"Costs {50 * loss:.1f} wins in 100 races.", "costs": {}}

    def forecast(self, view: View, move: Move | None = None) -> None:
        """A race has no score to split."""

    def expectations(self, state: State) -> list[float]:
        found = odds(state, races=RACES)
        return [win - loss for win, _, loss in map(found.for_seat, range(found.players))]
