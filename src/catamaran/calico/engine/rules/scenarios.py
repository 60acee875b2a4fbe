"""What a scenario asks of a quilt, and what a finished quilt is worth to a bot."""

import numpy as np

from catamaran.calico.engine.rules.components import COLOUR, GOAL_SPACES, KINDS, PATTERN
from catamaran.calico.engine.rules.quilt import Quilt, colours_buttoned
from catamaran.calico.rules.scenarios import SCENARIOS
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import Array

NO_SCENARIO = 0

KINDS_OF_CONDITION = (
    "score",
    "goals-met",
    "goals-met-both-ways",
    "rainbow",
    "three-same-button",
    "five-cats",
    "one-of-each-cat",
    "three-same-cat",
)
SCORE, GOALS_MET, BOTH_WAYS, RAINBOW, SAME_BUTTON, CATS, EACH_CAT, SAME_CAT = range(8)


def _needed() -> Array:
    needed = np.zeros((len(SCENARIOS) + 1, len(KINDS_OF_CONDITION)), np.int64)
    for number, scenario in SCENARIOS.items():
        for condition in scenario.conditions:
            needed[number, KINDS_OF_CONDITION.index(condition.kind)] = condition.needed
    return needed


NEEDED = _needed()
"""By scenario and kind of condition; 0 where it asks for none."""

# A pass outweighs the points that it costs. Each step towards one counts a little too, which
# shows the way while passes are still rare.
PASS_BONUS = 30
STEP_PENALTY = 4

SCENARIO_STAKES = 2
"""About how many times further apart the worths of moves lie than in a game for points."""


@inline
def stakes(scenario: int) -> int:
    return 1 if scenario == NO_SCENARIO else SCENARIO_STAKES


@inline
def tokens_of_cat(quilt: Quilt, cat: int) -> int:
    tokens = 0
    for pattern in range(KINDS):
        tokens += quilt.tokens[PATTERN, pattern] * (quilt.cats[pattern] == cat)
    return tokens


@inner
def progress(quilt: Quilt) -> tuple[int, ...]:
    """By kind of condition, how much of it the quilt has."""
    met = both_ways = cats = patterns_pleased = most_buttons = most_of_a_cat = 0
    for ring in range(GOAL_SPACES):
        met += quilt.ways_met[ring] > 0
        both_ways += quilt.ways_met[ring] > 1
    for kind in range(KINDS):
        of_this_cat = tokens_of_cat(quilt, quilt.cats[kind])
        cats += quilt.tokens[PATTERN, kind]
        patterns_pleased += of_this_cat > 0
        most_of_a_cat = max(most_of_a_cat, of_this_cat)
        most_buttons = max(most_buttons, quilt.tokens[COLOUR, kind])
    colours, each_cat = colours_buttoned(quilt), patterns_pleased // 2
    return quilt.score, met, both_ways, colours, most_buttons, cats, each_cat, most_of_a_cat


@inner
def _steps(quilt: Quilt, scenario: int, first: int, last: int) -> int:
    """What is missing from the conditions of these kinds."""
    made, steps = progress(quilt), 0
    for condition in range(first, last + 1):
        steps += max(NEEDED[scenario, condition] - made[condition], 0)
    return steps


@inline
def extra_steps_left(quilt: Quilt, scenario: int) -> tuple[int, int]:
    """How many buttons, and how many cats, the scenario's extra conditions still need."""
    if scenario == NO_SCENARIO:
        return 0, 0
    return _steps(quilt, scenario, RAINBOW, SAME_BUTTON), _steps(quilt, scenario, CATS, SAME_CAT)


@inline
def steps_left(quilt: Quilt, scenario: int) -> int:
    """How many tokens and goals are missing. None, with enough points, is a pass."""
    return _steps(quilt, scenario, GOALS_MET, SAME_CAT)


@inline
def points_short(quilt: Quilt, scenario: int) -> int:
    return int(max(NEEDED[scenario, SCORE] - quilt.score, 0))


@inner
def passes(quilt: Quilt, scenario: int) -> bool:
    return steps_left(quilt, scenario) + points_short(quilt, scenario) == 0


@inner
def final_worth(quilt: Quilt, scenario: int) -> int:
    if scenario == NO_SCENARIO:
        return quilt.score
    if passes(quilt, scenario):
        return quilt.score + PASS_BONUS
    return quilt.score - STEP_PENALTY * steps_left(quilt, scenario)
