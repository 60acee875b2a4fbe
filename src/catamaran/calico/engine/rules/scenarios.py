"""What a scenario asks of a quilt, and what a finished quilt is worth to a bot."""

import numpy as np

from catamaran.calico.engine.rules.components import COLOUR, GOAL_SPACES, KINDS, PATTERN
from catamaran.calico.engine.rules.quilt import Quilt, colours_buttoned
from catamaran.calico.rules.scenarios import SCENARIOS
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import Array

NO_SCENARIO = 0

_KINDS_OF_CONDITION = (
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
    needed = np.zeros((len(SCENARIOS) + 1, len(_KINDS_OF_CONDITION)), np.int64)
    for number, scenario in SCENARIOS.items():
        for condition in scenario.conditions:
            needed[number, _KINDS_OF_CONDITION.index(condition.kind)] = condition.needed
    return needed


NEEDED = _needed()
"""By scenario and kind of condition; 0 where it asks for none."""

# A pass outweighs the points that it costs. Each step towards one counts a little too, which
# shows the way while passes are still rare.
PASS_BONUS = 30
STEP_PENALTY = 4


@inline
def stakes(scenario: int) -> int:
    """About how many times further apart the worths of moves lie than in a game for points."""
    return 1 if scenario == NO_SCENARIO else 2


@inline
def tokens_of_cat(quilt: Quilt, cat: int) -> int:
    tokens = 0
    for pattern in range(KINDS):
        tokens += quilt.tokens[PATTERN, pattern] * (quilt.cats[pattern] == cat)
    return tokens


@inner
def extra_steps_left(quilt: Quilt, scenario: int) -> tuple[int, int]:
    """How many buttons, and how many cats, the scenario's extra conditions still need."""
    if scenario == NO_SCENARIO:
        return 0, 0
    cats = patterns_pleased = most_buttons = most_of_a_cat = 0
    for kind in range(KINDS):
        of_this_cat = tokens_of_cat(quilt, quilt.cats[kind])
        cats += quilt.tokens[PATTERN, kind]
        patterns_pleased += of_this_cat > 0
        most_of_a_cat = max(most_of_a_cat, of_this_cat)
        most_buttons = max(most_buttons, quilt.tokens[COLOUR, kind])
    return (
        _short(scenario, RAINBOW, colours_buttoned(quilt))
        + _short(scenario, SAME_BUTTON, most_buttons),
        _short(scenario, CATS, cats)
        + _short(scenario, EACH_CAT, patterns_pleased // 2)
        + _short(scenario, SAME_CAT, most_of_a_cat),
    )


@inline
def _short(scenario: int, condition: int, progress: int) -> int:
    return int(max(NEEDED[scenario, condition] - progress, 0))


@inner
def steps_left(quilt: Quilt, scenario: int) -> int:
    """How many tokens and goals are missing. None, with enough points, is a pass."""
    buttons, cats = extra_steps_left(quilt, scenario)
    met = both_ways = 0
    for ring in range(GOAL_SPACES):
        met += quilt.ways_met[ring] > 0
        both_ways += quilt.ways_met[ring] > 1
    goals = _short(scenario, GOALS_MET, met) + _short(scenario, BOTH_WAYS, both_ways)
    return buttons + cats + goals


@inline
def points_short(quilt: Quilt, scenario: int) -> int:
    return _short(scenario, SCORE, quilt.score)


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
