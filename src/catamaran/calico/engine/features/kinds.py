"""Each colour's way to a button, and each pattern's way to a cat."""

from catamaran.calico.engine.features import scales
from catamaran.calico.engine.features.analysis import PATCHES_OF, SETTLED, Analysis
from catamaran.calico.engine.features.cells import LAYOUT as EARLIER
from catamaran.calico.engine.features.cells import Wanted
from catamaran.calico.engine.features.embeddings import Layout, row
from catamaran.calico.engine.features.scales import phase, supply_band
from catamaran.calico.engine.rules import components
from catamaran.calico.engine.rules.bitboards import area_of
from catamaran.calico.engine.rules.components import COLOUR, GOAL_SPACES, KINDS, PATTERN, RINGS
from catamaran.calico.engine.rules.information_set import InformationSet, supply
from catamaran.calico.engine.rules.quilt import colours_buttoned
from catamaran.calico.engine.rules.scenarios import NO_SCENARIO, tokens_of_cat
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import count

LAYOUT = Layout(after=EARLIER)
COLOUR_TIME = LAYOUT.block(buttoned=2, need=4, turns=scales.TIMES)
_RAINBOW = LAYOUT.block(buttoned=2, colours_buttoned=7, need=4, bold_need=4)
_COLOUR_WAYS = LAYOUT.block(need=4, next=5, later=6)
_COLOUR_SUPPLY = LAYOUT.block(need=3, supply=8, phase=scales.PHASES)
_COLOUR_CONTEST = LAYOUT.block(need=3, uncontested=4, outside_goals=4, wanted_by_goals=4)
_COLOUR_SCENARIO = LAYOUT.block(scenario=scales.SCENARIOS, buttons=4, need=4)
_COLOUR_HELD = LAYOUT.block(need=3, buttoned=2, hand=3, useful_hand=3, useful_market=3)
_COLOUR_COMING = LAYOUT.block(need=3, players=scales.PLAYER_COUNTS, hand=3, market=3)

PATTERN_TIME = LAYOUT.block(cat=scales.CATS, turns=scales.TIMES)
_NEED = LAYOUT.block(cat=scales.CATS, need=scales.NEEDS, saved_by_boldness=4, fallback=2)
_NEED_TIME = LAYOUT.block(cat=scales.CATS, need=scales.NEEDS, phase=scales.PHASES)
_SLACK = LAYOUT.block(bold_need=scales.NEEDS, turns=scales.TIMES)
_ROUTE_COLOURS = LAYOUT.block(cat=scales.CATS, need=scales.NEEDS, bound_by_colour=4)
_PATTERN_WAYS = LAYOUT.block(need=scales.NEEDS, ways=4, spare_cells=4, spare_free_cells=3)
_PATTERN_SUPPLY = LAYOUT.block(need=scales.NEEDS, supply=10, phase=scales.PHASES)
_BOTTLENECK = LAYOUT.block(need=scales.NEEDS, scarcest=8, contested=4)
_BOLDNESS = LAYOUT.block(cat=scales.CATS, bold_need=scales.NEEDS, goals_spoilt=3, colour_live=2)
_SPACE = LAYOUT.block(cat=scales.CATS, spare=8, twin_need=5)
_PATTERN_SCENARIO = LAYOUT.block(
    scenario=scales.SCENARIOS, cat_rank=3, cats=3, bold_need=scales.NEEDS
)
_PATTERN_HELD = LAYOUT.block(cat=scales.CATS, bold_need=scales.NEEDS, hand=3, market=3)
_PATTERN_USEFUL = LAYOUT.block(
    bold_need=scales.NEEDS, players=scales.PLAYER_COUNTS, hand=3, market=3
)


@inline
def useful_patches(analysis: Analysis, wanted: Wanted, turns: int, side: int, kind: int) -> int:
    """The patches of a kind that advance its plan, and spoil no goal by their other side."""
    patches = 0
    for index in range(turns):
        advances = analysis.next[side, kind] >> wanted.cell[index] & 1
        patches |= wanted.safe[index] * advances
    return int(patches & PATCHES_OF[side, kind])


@inline
def _near_routes(analysis: Analysis, side: int, within: int, but: int) -> int:
    """The cells that the side's other kinds count on, if they need at most so many patches."""
    cells = 0
    for kind in range(KINDS):
        cells |= analysis.route[side, kind] * (
            (analysis.need[side, kind] <= within) & (kind != but)
        )
    return cells


@inner
def encode_colour(
    info: InformationSet, analysis: Analysis, colour: int, useful: int
) -> tuple[int, ...]:
    quilt = info.quilt
    turns, buttons = count(quilt.empty), quilt.tokens[COLOUR, colour]
    short, cells = analysis.need[COLOUR, colour] - 1, analysis.next[COLOUR, colour]
    bold_short = analysis.bold_need[COLOUR, colour] - 1
    uncontested = count(cells & ~_near_routes(analysis, COLOUR, 1, colour))
    in_goals = 0
    for ring in range(GOAL_SPACES):
        joins = analysis.members[ring, COLOUR, colour] > 0
        in_goals |= RINGS[ring] * (joins & (analysis.grouping[ring, COLOUR] != SETTLED))
    outside_goals = count(cells & ~analysis.live[PATTERN])
    return (
        row(COLOUR_TIME, buttons, short, turns),
        row(_RAINBOW, buttons, colours_buttoned(quilt), short, bold_short),
        row(_COLOUR_WAYS, short, count(cells), count(analysis.later[COLOUR, colour] & ~cells)),
        row(_COLOUR_SUPPLY, short, supply_band(info, useful), phase(turns)),
        row(_COLOUR_CONTEST, short, uncontested, outside_goals, count(cells & in_goals)),
        row(_COLOUR_SCENARIO, info.scenario, buttons, short),
    )


@inner
def encode_pattern(
    info: InformationSet, analysis: Analysis, wanted: Wanted, pattern: int
) -> tuple[int, ...]:
    quilt = info.quilt
    turns, cat = count(quilt.empty), quilt.cats[pattern]
    need, bold_need = analysis.need[PATTERN, pattern], analysis.bold_need[PATTERN, pattern]
    route, cells = analysis.route[PATTERN, pattern], analysis.next[PATTERN, pattern]
    fallback = analysis.later[PATTERN, pattern] & ~cells
    spare = cells & ~route
    spare_free = spare & ~analysis.live[COLOUR]
    patches = PATCHES_OF[PATTERN, pattern]

    scarcest = scales.BANDS
    for index in range(turns):
        if route >> wanted.cell[index] & 1:
            scarcest = min(scarcest, supply_band(info, wanted.safe[index] & patches))
    contested = count(route & _near_routes(analysis, PATTERN, need, pattern))

    own = quilt.cells[PATTERN, pattern] & ~quilt.scored[PATTERN]
    reach = area_of(route, own | quilt.empty & ~analysis.spent[PATTERN, pattern])
    twin_need, rank = _among_cats(info, analysis, pattern)
    spoilt, colour_live = _cost_of_boldness(analysis, pattern)
    cats = tokens_of_cat(quilt, cat) if info.scenario != NO_SCENARIO else 0
    return (
        row(PATTERN_TIME, cat, turns),
        row(_NEED, cat, need, max(need - bold_need, 0), fallback),
        row(_NEED_TIME, cat, need, phase(turns)),
        row(_SLACK, bold_need, turns),
        row(_ROUTE_COLOURS, cat, need, count(route & analysis.live[COLOUR])),
        row(_PATTERN_WAYS, need, analysis.ways[PATTERN, pattern], count(spare), count(spare_free)),
        row(_PATTERN_SUPPLY, bold_need, supply(info, patches) // 2, phase(turns)),
        row(_BOTTLENECK, need, scarcest, contested),
        row(_BOLDNESS, cat, bold_need, spoilt, colour_live),
        row(_SPACE, cat, max(count(reach) - components.CAT_SIZE[cat] + 2, 0) // 2, twin_need - 1),
        row(_PATTERN_SCENARIO, info.scenario, rank, cats, bold_need),
    )


@inline
def _among_cats(info: InformationSet, analysis: Analysis, pattern: int) -> tuple[int, int]:
    """What the cat's other pattern needs, and how many of the three cats come before this one."""
    cats = info.quilt.cats
    twin_need = patterns_before = 0
    for other in range(KINDS):
        is_twin = (cats[other] == cats[pattern]) & (other != pattern)
        twin_need += analysis.bold_need[PATTERN, other] * is_twin
        patterns_before += cats[other] < cats[pattern]
    return twin_need, patterns_before // 2


@inline
def _cost_of_boldness(analysis: Analysis, pattern: int) -> tuple[int, int]:
    """How many goals the bold plan puts at risk, and how many could be met by colour anyway."""
    spoilt = colour_live = 0
    if analysis.bold_need[PATTERN, pattern] < analysis.need[PATTERN, pattern]:
        for ring in range(GOAL_SPACES):
            crosses = analysis.bold_route[PATTERN, pattern] & RINGS[ring] != 0
            spoils = crosses & (analysis.grouping[ring, PATTERN] != SETTLED)
            spoilt += spoils
            colour_live += spoils & (analysis.grouping[ring, COLOUR] != SETTLED)
    return spoilt, colour_live == spoilt


@inline
def colour_take_rows(
    info: InformationSet, analysis: Analysis, colour: int, useful: int, hand: int, market: int
) -> tuple[int, int]:
    short, patches = analysis.need[COLOUR, colour] - 1, PATCHES_OF[COLOUR, colour]
    held, buttons = count(hand & patches), info.quilt.tokens[COLOUR, colour]
    return (
        row(_COLOUR_HELD, short, buttons, held, count(hand & useful), count(market & useful)),
        row(_COLOUR_COMING, short, info.opponents, held, count(market & patches)),
    )


@inline
def pattern_take_rows(
    info: InformationSet, analysis: Analysis, pattern: int, useful: int, hand: int, market: int
) -> tuple[int, int]:
    need, patches = analysis.bold_need[PATTERN, pattern], PATCHES_OF[PATTERN, pattern]
    cat = info.quilt.cats[pattern]
    return (
        row(_PATTERN_HELD, cat, need, count(hand & patches), count(market & patches)),
        row(_PATTERN_USEFUL, need, info.opponents, count(hand & useful), count(market & useful)),
    )
