"""Calico's coach: the engine's expected points, with reasons."""

from collections.abc import Collection

from catamaran.calico.coach import habits, reasons
from catamaran.calico.coach.costs import costs, sources
from catamaran.calico.coach.forecast import forecast
from catamaran.calico.coach.outcomes import PLAY_OUTS, outcomes
from catamaran.calico.coach.why import Comparison
from catamaran.calico.engine.interface import expected_worth, points_by_move, worth_by_move
from catamaran.calico.rules.position import Phase
from catamaran.calico.rules.state import State, View
from catamaran.core.coach import NEARLY_BEST, NOTHING_BETTER, Explanation, Forecast, Unit, Worth
from catamaran.core.move import Move


class CalicoCoach:
    unit: Unit = "points"
    tolerances = (0.25, 1.0, 2.5, 5.0)

    points_by_move = staticmethod(points_by_move)
    habit = staticmethod(habits.habit)
    reason = staticmethod(reasons.reason)
    name_move = staticmethod(reasons.name_move)
    place_of = staticmethod(reasons.place_of)

    def worths(
        self, view: View, effort: int = 1, among: Collection[Move] | None = None
    ) -> dict[Move, Worth]:
        return {move: Worth(worth) for move, worth in worth_by_move(view, effort, among).items()}

    def explain(self, view: View, move: Move, best: Move, loss: float) -> Explanation:
        if not loss:
            return {"why": NOTHING_BETTER, "costs": dict.fromkeys(sources(view), 0.0)}
        slight = loss <= self.tolerances[0]
        samples = PLAY_OUTS // 8 if slight else PLAY_OUTS
        played, better = (outcomes(view, view.turn, each, samples) for each in (move, best))
        split = costs(played, better, loss)
        if slight:
            return {"why": NEARLY_BEST, "costs": split}
        return {"why": Comparison(played, better, split).why(loss), "costs": split}

    def forecast(self, view: View, move: Move | None = None) -> Forecast | None:
        return None if view.phase is Phase.CAT else forecast(view, move)

    def expectations(self, state: State) -> list[float]:
        return [expected_worth(state.view(seat), seat) for seat in range(state.options.players)]
