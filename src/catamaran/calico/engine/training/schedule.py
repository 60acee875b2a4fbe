"""What is practised, for how long, and how fast it is learned."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from catamaran.calico.engine.features.cells import CELL_TIME
from catamaran.calico.engine.features.embeddings import Family, span
from catamaran.calico.engine.features.goals import GOAL_TIME
from catamaran.calico.engine.features.kinds import COLOUR_TIME, PATTERN_TIME
from catamaran.calico.engine.network.forward import (
    FIRST_LAYER,
    SECOND_LAYER,
    SHAPE,
    TO_POINTS,
    TO_PROMISE,
)
from catamaran.calico.engine.network.weights import FOR_POINTS, FOR_SCENARIOS
from catamaran.calico.engine.rules.components import (
    BOARD_NUMBER,
    CAT_NUMBER,
    GOAL_SPACES,
    NO_GOAL,
)
from catamaran.calico.engine.rules.state import SETUP, setup_of
from catamaran.calico.engine.training.backpropagation import learn
from catamaran.calico.engine.training.self_play import LESSON, LESSONS_A_GAME, practise
from catamaran.calico.rules.cats import CATS_IN_PLAY
from catamaran.calico.rules.options import Options
from catamaran.calico.rules.scenarios import SCENARIOS
from catamaran.core.jit.stack import Array, aligned_zeros
from catamaran.core.jit.vectors import WIDTH

ROUND = 500  # games, between one fitting and the next
_BREADTH = 4  # promising placements tried on each turn
_TRACE = 0.4  # lambda
_PASSES = 2  # over each round's lessons
_WARM_UP = 5  # rounds

# Shares of the games.
_SCENARIO_SHARE = 0.15
_SMALL_BAG = 0.08
_ANY_CATS = 0.12
_IMPOSED_GOALS = 0.2  # that it did not choose, so that it learns what they are worth
_NO_GOALS = 0.03  # among those
_IMPOSED_ORDER = 0.15  # of a scenario's goals
_ORDINARY_TABLES = {1: 20, 2: 60, 3: 10, 4: 10}  # by players, in per cent
_SCENARIO_TABLES = {1: 88, 2: 6, 3: 3, 4: 3}


def _setups(rng: np.random.Generator, games: list[dict[str, int]], tables: dict[int, int]) -> Array:
    """A round of these games, at tables of these sizes, on any board."""
    choices = [options | {"players": players} for options in games for players in tables]
    odds = [*tables.values()] * len(games)
    menu = np.array([setup_of(Options.from_json(options)) for options in choices], SETUP)
    setups = menu[rng.choice(len(menu), ROUND, p=np.divide(odds, sum(odds)))]
    setups["boards"][:, 0] = rng.integers(len(BOARD_NUMBER), size=ROUND)
    setups["copies"][(rng.random(ROUND) < _SMALL_BAG) & (setups["players"] <= 2)] = 2
    return setups


def _some_of(rng: np.random.Generator, choices: int, kept: int) -> Array:
    return rng.random((ROUND, choices)).argsort()[:, :kept]


def ordinary_games(rng: np.random.Generator) -> Array:
    """Mostly the default game, with a share of every other way to play."""
    setups = _setups(rng, [{}], _ORDINARY_TABLES)
    any_cats = rng.random(ROUND) < _ANY_CATS
    setups["cats"][any_cats] = _some_of(rng, len(CAT_NUMBER), CATS_IN_PLAY)[any_cats]
    lot = rng.random(ROUND)
    imposed, family = lot < _IMPOSED_GOALS, lot < _NO_GOALS
    setups["offered"][imposed] = 0
    setups["goals"][imposed] = _some_of(rng, NO_GOAL, GOAL_SPACES)[imposed]
    setups["goals"][family] = NO_GOAL
    return setups


def scenario_games(rng: np.random.Generator) -> Array:
    setups = _setups(rng, [{"scenario": number} for number in SCENARIOS], _SCENARIO_TABLES)
    imposed = rng.random(ROUND) < _IMPOSED_ORDER
    shuffled = np.take_along_axis(setups["goals"], _some_of(rng, GOAL_SPACES, GOAL_SPACES), axis=1)
    setups["offered"][imposed] = 0
    setups["goals"][imposed] = shuffled[imposed]
    return setups


@dataclass(frozen=True)
class Stage:
    """A stretch of training, which starts from the weights of the stage before."""

    name: str
    games: Callable[[np.random.Generator], Array]
    rounds: int
    rate: float

    def rate_at(self, done: int) -> float:
        """It warms up, then falls steadily to nearly nothing."""
        return self.rate * min((done + 1) / _WARM_UP, 1) * (1.01 - done / self.rounds)


def stages(rounds: int) -> tuple[Stage, Stage]:
    for_scenarios = max(round(rounds * _SCENARIO_SHARE), 1)
    return (
        Stage(FOR_POINTS, ordinary_games, rounds - for_scenarios, rate=2e-3),
        Stage(FOR_SCENARIOS, scenario_games, for_scenarios, rate=1e-3),
    )


class Results(NamedTuple):
    mean: float
    passed: float
    """The share of games that met their scenario's conditions."""
    error: float
    """The value's, in points."""


def first_weights(rng: np.random.Generator) -> Array:
    """Zero for most inputs, so that a row which practice never meets says nothing."""
    weights = aligned_zeros(*SHAPE)

    def scatter(family: Family, spread: float, alike: bool = False) -> None:
        rows = weights[span(family)]
        rows[:] = rng.normal(0, spread, WIDTH if alike else rows.shape)

    for family in (CELL_TIME, COLOUR_TIME, PATTERN_TIME, GOAL_TIME):
        scatter(family, 0.05)
    scatter(FIRST_LAYER, 0.08)
    scatter(SECOND_LAYER, 0.1)
    scatter(TO_POINTS, 0.15, alike=True)
    scatter(TO_PROMISE, 0.5, alike=True)
    return weights


def train_round(
    weights: Array, moments: Array, stage: Stage, done: int, rng: np.random.Generator
) -> Results:
    lessons = np.zeros((ROUND, LESSONS_A_GAME), LESSON)
    seed = int(rng.integers(1 << 62))
    mean, passed = practise(weights, stage.games(rng), seed, _BREADTH, _TRACE, lessons)
    order = np.concatenate([rng.permutation(lessons.size) for _ in range(_PASSES)])
    error = learn(weights, moments, lessons.reshape(-1), order, stage.rate_at(done))
    return Results(mean, passed, error)
