"""How a seat's quilt may end: play-outs, weighted to agree with the worth of the position."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import log

import numpy as np
from numpy.typing import ArrayLike, NDArray

from catamaran.calico.engine.interface import Endings, endings, expected_worth, worth_by_move
from catamaran.calico.rules.grid import GOAL_SPACES, Cell
from catamaran.calico.rules.pieces import Colour
from catamaran.calico.rules.quilt import BUTTON_POINTS, Quilt
from catamaran.calico.rules.scenarios import SCENARIOS, Condition
from catamaran.calico.rules.state import View
from catamaran.core.coach import Forecast, view_after
from catamaran.core.move import Move

BUTTONS, RAINBOW, PASS = "buttons", "rainbow", "pass"

PLAY_OUTS = 256
_MOST_WEIGHT = 8  # times that of an average play-out, so that a rare ending stays rare
_BISECTIONS = 32


@dataclass(frozen=True)
class Outcomes:
    view: View
    """Of the seat, after the move if there is one."""
    seat: int
    ends: Endings
    weights: NDArray[np.float64]

    @property
    def quilt(self) -> Quilt:
        return self.view.quilts[self.seat]

    @property
    def conditions(self) -> tuple[Condition, ...]:
        scenario = self.view.options.scenario
        return SCENARIOS[scenario].conditions if scenario else ()

    def chance_of_goal(self, space: Cell, ways: int = 1) -> float:
        return self._mean(self.ends.ways_met[:, GOAL_SPACES.index(space)] >= ways)

    def chance_of(self, *conditions: Condition) -> float:
        met = [self.ends.progress[each.kind] >= each.needed for each in conditions]
        return self._mean(np.all(met, axis=0))

    def chance_of_visits(self, cat: str, visits: int) -> float:
        column = [card.cat.name for card in self.view.cats].index(cat)
        return self._mean(self.ends.visits[:, column] >= visits)

    def chance_of_buttons(self, colour: Colour, buttons: int) -> float:
        return self._mean(self.ends.buttons[:, list(Colour).index(colour)] >= buttons)

    @cached_property
    def forecast(self) -> Forecast:
        ends, points, chances = self.ends, {}, {}
        for space, scored in zip(GOAL_SPACES, ends.goal_points.T, strict=True):
            points[str(space)], chances[str(space)] = self._mean(scored), self.chance_of_goal(space)
        for (cat, _), visits in zip(self.view.cats, ends.visits.T, strict=True):
            points[cat.name] = self._mean(visits) * cat.points
            chances[cat.name] = self._mean(visits > 0)
        chances[RAINBOW] = self._mean(ends.buttons.all(axis=1))
        buttons = self._mean(ends.buttons.sum(axis=1)) + chances[RAINBOW]
        points[BUTTONS] = buttons * BUTTON_POINTS + ends.overlooked
        if self.conditions:
            chances[PASS] = self.chance_of(*self.conditions)
        return Forecast(sum(points.values()), points, chances)

    def _mean(self, values: ArrayLike) -> float:
        """Rounded, so that what is certain comes out exactly."""
        return round(float(self.weights @ np.asarray(values)), 9)


@lru_cache(maxsize=8)  # each hint is compared with the best
def outcomes(view: View, seat: int, move: Move | None, samples: int) -> Outcomes:
    """For the view's own seat, after that legal move, or else after the best."""
    if view.actor == seat:
        worths = worth_by_move(view, among=[move] if move else [])
        move = move or max(worths, key=worths.__getitem__)
        view, worth = view_after(view, move), worths[move]
    else:
        worth = expected_worth(view, seat)
    ends = endings(view, seat, samples)
    return Outcomes(view, seat, ends, _tilted(ends.worths, worth))


def _tilted(values: NDArray[np.float64], mean: float) -> NDArray[np.float64]:
    """The most even weights that give the values this mean, or come as near as is allowed."""
    spread = values - values.mean()
    high = log(_MOST_WEIGHT) / (np.abs(spread).max() or 1)
    low = -high
    for _ in range(_BISECTIONS):
        tilt = (low + high) / 2
        weights: NDArray[np.float64] = np.exp(tilt * spread)
        weights /= weights.sum()
        low, high = (tilt, high) if weights @ values < mean else (low, tilt)
    return weights
