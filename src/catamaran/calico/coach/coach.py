"""Calico's coach: the engine's expected points, with reasons."""

from catamaran.calico.coach import reasons
from catamaran.calico.engine.interface import expected_points, points_by_move
from catamaran.calico.rules.state import State, View
from catamaran.core.coach import Unit, Worth
from catamaran.core.move import Move


class CalicoCoach:
    unit: Unit = "points"
    tolerances = (0.25, 1.0, 2.5, 5.0)

    reason = staticmethod(reasons.reason)
    name_move = staticmethod(reasons.name_move)
    place_of = staticmethod(reasons.place_of)

    def worths(self, view: View) -> dict[Move, Worth]:
        return {move: Worth(points) for move, points in points_by_move(view).items()}

    def expectations(self, state: State, rough: bool = False) -> list[float]:
        views = map(state.view, range(state.options.players))
        return [expected_points(view, rough) for view in views]
