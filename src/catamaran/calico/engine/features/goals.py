"""Each design goal: how its ring is grouped so far, and what could finish it."""

from catamaran.calico.engine.features.analysis import GROUPINGS, RING_SIZE, SETTLED, Survey
from catamaran.calico.engine.features.common import (
    GOALS,
    PHASES,
    PLENTIES,
    SCENARIOS,
    TIMES,
    phase,
    plenty,
)
from catamaran.calico.engine.features.embeddings import Rows, row
from catamaran.calico.engine.features.kinds import ROWS as EARLIER
from catamaran.calico.engine.rules.components import COLOUR, GOAL_SPACES, KINDS, PATTERN, RINGS
from catamaran.calico.engine.rules.information_set import Outlook
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import count

LIVES = 4  # a goal can still be met neither way, by colour, by pattern, or by both
GAPS = RING_SIZE + 1

ROWS = Rows(after=EARLIER)
GOAL_TIME = ROWS.family(goal=GOALS, lives=LIVES, turns=TIMES)
_GROUPINGS = ROWS.family(goal=GOALS, by_colour=GROUPINGS, by_pattern=GROUPINGS)
_GROUPING = ROWS.family(side=2, goal=GOALS, grouping=GROUPINGS, phase=PHASES // 2)
_PLACE = ROWS.family(goal=GOALS, ring=GOAL_SPACES, gaps=GAPS, lives=LIVES)
_SUPPLY = ROWS.family(gaps=4, lives=LIVES, plenty=PLENTIES, phase=PHASES // 2)
_SIDE_SUPPLY = ROWS.family(side=2, gaps=GAPS, scarcest=8)
_CATS = ROWS.family(goal=GOALS, lives=LIVES, careful=4, bold=3)
_NEIGHBOUR = ROWS.family(goal=GOALS, other_goal=GOALS, shared_gaps=3, other_lives=LIVES)
_SCENARIO = ROWS.family(scenario=SCENARIOS, lives=LIVES, gaps=GAPS)
_HELD = ROWS.family(gaps=4, lives=LIVES, both=3, by_colour=3, by_pattern=3)
_COMING = ROWS.family(gaps=4, plenty=PLENTIES, hand=3, market=3)

_NEAR_CAT = 3  # patches needed


@inline
def lives_of(survey: Survey, ring: int) -> int:
    by_colour = survey.grouping[ring, COLOUR] != SETTLED
    return int(by_colour + 2 * (survey.grouping[ring, PATTERN] != SETTLED))


@inner
def describe_goal(outlook: Outlook, survey: Survey, ring: int) -> tuple[int, ...]:
    quilt = outlook.quilt
    goal, lives, turns = quilt.goals[ring], lives_of(survey, ring), count(quilt.empty)
    empty = quilt.empty & RINGS[ring]
    gaps, half = count(empty), phase(turns) // 2
    by_colour, by_pattern = survey.grouping[ring, COLOUR], survey.grouping[ring, PATTERN]
    colours, patterns = survey.welcome[ring, COLOUR], survey.welcome[ring, PATTERN]

    careful = bold = 0
    for pattern in range(KINDS):
        need, bold_need = survey.need[PATTERN, pattern], survey.bold_need[PATTERN, pattern]
        careful |= survey.route[PATTERN, pattern] * (need <= _NEAR_CAT)
        bold |= survey.bold_route[PATTERN, pattern] * (bold_need < min(need, _NEAR_CAT + 1))

    other = 1 if ring == 0 else 0  # the first ring overlaps both others
    shared = count(empty & RINGS[other])
    return (
        row(GOAL_TIME, goal, lives, turns),
        row(_GROUPINGS, goal, by_colour, by_pattern),
        row(_GROUPING, COLOUR, goal, by_colour, half),
        row(_GROUPING, PATTERN, goal, by_pattern, half),
        row(_PLACE, goal, ring, gaps, lives),
        row(_SUPPLY, gaps - 1, lives, plenty(outlook, colours & patterns), half),
        row(_SIDE_SUPPLY, COLOUR, gaps, max(plenty(outlook, colours) - 2, 0)),
        row(_SIDE_SUPPLY, PATTERN, gaps, max(plenty(outlook, patterns) - 2, 0)),
        row(_CATS, goal, lives, count(careful & empty), count(bold & empty)),
        row(_NEIGHBOUR, goal, quilt.goals[other], shared, lives_of(survey, other)),
        row(_SCENARIO, outlook.scenario, lives, gaps),
    )


@inline
def offers_to_goal(
    outlook: Outlook, survey: Survey, ring: int, hand: int, market: int
) -> tuple[int, int]:
    short, lives = count(outlook.quilt.empty & RINGS[ring]) - 1, lives_of(survey, ring)
    colours, patterns = survey.welcome[ring, COLOUR], survey.welcome[ring, PATTERN]
    both = colours & patterns
    return (
        row(_HELD, short, lives, count(hand & both), count(hand & colours), count(hand & patterns)),
        row(_COMING, short, plenty(outlook, both), count(hand & both), count(market & both)),
    )
