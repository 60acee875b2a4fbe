"""Each design goal: how its ring is grouped so far, and what could finish it."""

from catamaran.calico.engine.features import scales
from catamaran.calico.engine.features.analysis import GROUPINGS, RING_SIZE, SETTLED, Analysis
from catamaran.calico.engine.features.embeddings import Layout, row
from catamaran.calico.engine.features.kinds import LAYOUT as EARLIER
from catamaran.calico.engine.features.scales import phase, supply_band
from catamaran.calico.engine.rules.components import COLOUR, GOAL_SPACES, KINDS, PATTERN, RINGS
from catamaran.calico.engine.rules.information_set import InformationSet
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import count

LIVE_SIDES = 4  # a goal can still be met neither way, by colour, by pattern, or by both
GAPS = RING_SIZE + 1

LAYOUT = Layout(after=EARLIER)
GOAL_TIME = LAYOUT.block(goal=scales.GOALS, live=LIVE_SIDES, turns=scales.TIMES)
_GROUPINGS = LAYOUT.block(goal=scales.GOALS, by_colour=GROUPINGS, by_pattern=GROUPINGS)
_GROUPING = LAYOUT.block(side=2, goal=scales.GOALS, grouping=GROUPINGS, phase=scales.PHASES // 2)
_PLACE = LAYOUT.block(goal=scales.GOALS, ring=GOAL_SPACES, gaps=GAPS, live=LIVE_SIDES)
_SUPPLY = LAYOUT.block(gaps=4, live=LIVE_SIDES, supply=scales.BANDS, phase=scales.PHASES // 2)
_SIDE_SUPPLY = LAYOUT.block(side=2, gaps=GAPS, scarcest=8)
_CATS = LAYOUT.block(goal=scales.GOALS, live=LIVE_SIDES, careful=4, bold=3)
_NEIGHBOUR = LAYOUT.block(
    goal=scales.GOALS, other_goal=scales.GOALS, shared_gaps=3, other_live=LIVE_SIDES
)
_SCENARIO = LAYOUT.block(scenario=scales.SCENARIOS, live=LIVE_SIDES, gaps=GAPS)
_HELD = LAYOUT.block(gaps=4, live=LIVE_SIDES, both=3, by_colour=3, by_pattern=3)
_COMING = LAYOUT.block(gaps=4, supply=scales.BANDS, hand=3, market=3)

_NEAR_CAT = 3  # patches needed


@inline
def live_sides(analysis: Analysis, ring: int) -> int:
    by_colour = analysis.grouping[ring, COLOUR] != SETTLED
    return int(by_colour + 2 * (analysis.grouping[ring, PATTERN] != SETTLED))


@inner
def encode_goal(info: InformationSet, analysis: Analysis, ring: int) -> tuple[int, ...]:
    quilt = info.quilt
    goal, live, turns = quilt.goals[ring], live_sides(analysis, ring), count(quilt.empty)
    empty = quilt.empty & RINGS[ring]
    gaps, half = count(empty), phase(turns) // 2
    by_colour, by_pattern = analysis.grouping[ring, COLOUR], analysis.grouping[ring, PATTERN]
    colours, patterns = analysis.safe[ring, COLOUR], analysis.safe[ring, PATTERN]

    careful = bold = 0
    for pattern in range(KINDS):
        need, bold_need = analysis.need[PATTERN, pattern], analysis.bold_need[PATTERN, pattern]
        careful |= analysis.route[PATTERN, pattern] * (need <= _NEAR_CAT)
        bold |= analysis.bold_route[PATTERN, pattern] * (bold_need < min(need, _NEAR_CAT + 1))

    other = 1 if ring == 0 else 0  # the first ring overlaps both others
    shared = count(empty & RINGS[other])
    return (
        row(GOAL_TIME, goal, live, turns),
        row(_GROUPINGS, goal, by_colour, by_pattern),
        row(_GROUPING, COLOUR, goal, by_colour, half),
        row(_GROUPING, PATTERN, goal, by_pattern, half),
        row(_PLACE, goal, ring, gaps, live),
        row(_SUPPLY, gaps - 1, live, supply_band(info, colours & patterns), half),
        row(_SIDE_SUPPLY, COLOUR, gaps, max(supply_band(info, colours) - 2, 0)),
        row(_SIDE_SUPPLY, PATTERN, gaps, max(supply_band(info, patterns) - 2, 0)),
        row(_CATS, goal, live, count(careful & empty), count(bold & empty)),
        row(_NEIGHBOUR, goal, quilt.goals[other], shared, live_sides(analysis, other)),
        row(_SCENARIO, info.scenario, live, gaps),
    )


@inline
def goal_take_rows(
    info: InformationSet, analysis: Analysis, ring: int, hand: int, market: int
) -> tuple[int, int]:
    short, live = count(info.quilt.empty & RINGS[ring]) - 1, live_sides(analysis, ring)
    colours, patterns = analysis.safe[ring, COLOUR], analysis.safe[ring, PATTERN]
    both = colours & patterns
    return (
        row(_HELD, short, live, count(hand & both), count(hand & colours), count(hand & patterns)),
        row(_COMING, short, supply_band(info, both), count(hand & both), count(market & both)),
    )
