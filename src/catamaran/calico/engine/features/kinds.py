"""Each colour's way to a button, and each pattern's way to a cat."""

from catamaran.calico.engine.features.analysis import PATCHES_OF, SETTLED, Survey
from catamaran.calico.engine.features.cells import ROWS as EARLIER
from catamaran.calico.engine.features.cells import Wishes
from catamaran.calico.engine.features.common import (
    CATS,
    NEEDS,
    PHASES,
    PLENTIES,
    SCENARIOS,
    TABLE_SIZES,
    TIMES,
    phase,
    plenty,
)
from catamaran.calico.engine.features.embeddings import Rows, row
from catamaran.calico.engine.rules.bitboards import area_of
from catamaran.calico.engine.rules.components import (
    CAT_SIZE,
    COLOUR,
    GOAL_SPACES,
    KINDS,
    PATTERN,
    RINGS,
)
from catamaran.calico.engine.rules.information_set import Outlook, supply
from catamaran.calico.engine.rules.quilt import colours_buttoned
from catamaran.calico.engine.rules.scenarios import NO_SCENARIO, tokens_of_cat
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import count

ROWS = Rows(after=EARLIER)
COLOUR_TIME = ROWS.family(buttoned=2, need=4, turns=TIMES)
_RAINBOW = ROWS.family(buttoned=2, colours_buttoned=7, need=4, bold_need=4)
_COLOUR_WAYS = ROWS.family(need=4, next=5, later=6)
_COLOUR_SUPPLY = ROWS.family(need=3, plenty=8, phase=PHASES)
_COLOUR_CONTEST = ROWS.family(need=3, uncontested=4, outside_goals=4, wanted_by_goals=4)
_COLOUR_SCENARIO = ROWS.family(scenario=SCENARIOS, buttons=4, need=4)
_COLOUR_HELD = ROWS.family(need=3, buttoned=2, hand=3, useful_hand=3, useful_market=3)
_COLOUR_COMING = ROWS.family(need=3, table=TABLE_SIZES, hand=3, market=3)

PATTERN_TIME = ROWS.family(cat=CATS, turns=TIMES)
_NEED = ROWS.family(cat=CATS, need=NEEDS, saved_by_boldness=4, fallback=2)
_NEED_TIME = ROWS.family(cat=CATS, need=NEEDS, phase=PHASES)
_SLACK = ROWS.family(bold_need=NEEDS, turns=TIMES)
_ROUTE_COLOURS = ROWS.family(cat=CATS, need=NEEDS, bound_by_colour=4)
_PATTERN_WAYS = ROWS.family(need=NEEDS, ways=4, spare_cells=4, spare_free_cells=3)
_PATTERN_SUPPLY = ROWS.family(need=NEEDS, supply=10, phase=PHASES)
_BOTTLENECK = ROWS.family(need=NEEDS, scarcest=8, contested=4)
_BOLDNESS = ROWS.family(cat=CATS, bold_need=NEEDS, goals_spoilt=3, colour_live=2)
_SPACE = ROWS.family(cat=CATS, spare=8, rival_need=5)
_PATTERN_SCENARIO = ROWS.family(scenario=SCENARIOS, cat_rank=3, cats=3, bold_need=NEEDS)
_PATTERN_HELD = ROWS.family(cat=CATS, bold_need=NEEDS, hand=3, market=3)
_PATTERN_USEFUL = ROWS.family(bold_need=NEEDS, table=TABLE_SIZES, hand=3, market=3)


@inline
def useful_patches(survey: Survey, wishes: Wishes, turns: int, side: int, kind: int) -> int:
    """The patches of a kind that advance its plan, and spoil no goal by their other side."""
    patches = 0
    for index in range(turns):
        advances = survey.next[side, kind] >> wishes.cell[index] & 1
        patches |= wishes.welcome[index] * advances
    return int(patches & PATCHES_OF[side, kind])


@inline
def _near_routes(survey: Survey, side: int, within: int, but: int) -> int:
    """The cells that the side's other kinds count on, if they need at most so many patches."""
    cells = 0
    for kind in range(KINDS):
        cells |= survey.route[side, kind] * ((survey.need[side, kind] <= within) & (kind != but))
    return cells


@inner
def describe_colour(outlook: Outlook, survey: Survey, colour: int, useful: int) -> tuple[int, ...]:
    quilt = outlook.quilt
    turns, buttons = count(quilt.empty), quilt.tokens[COLOUR, colour]
    short, cells = survey.need[COLOUR, colour] - 1, survey.next[COLOUR, colour]
    uncontested = count(cells & ~_near_routes(survey, COLOUR, 1, colour))
    in_goals = 0
    for ring in range(GOAL_SPACES):
        joins = survey.members[ring, COLOUR, colour] > 0
        in_goals |= RINGS[ring] * (joins & (survey.grouping[ring, COLOUR] != SETTLED))
    outside_goals = count(cells & ~survey.live[PATTERN])
    return (
        row(COLOUR_TIME, buttons, short, turns),
        row(
            _RAINBOW, buttons, colours_buttoned(quilt), short, survey.bold_need[COLOUR, colour] - 1
        ),
        row(_COLOUR_WAYS, short, count(cells), count(survey.later[COLOUR, colour] & ~cells)),
        row(_COLOUR_SUPPLY, short, plenty(outlook, useful), phase(turns)),
        row(_COLOUR_CONTEST, short, uncontested, outside_goals, count(cells & in_goals)),
        row(_COLOUR_SCENARIO, outlook.scenario, buttons, short),
    )


@inner
def describe_pattern(
    outlook: Outlook, survey: Survey, wishes: Wishes, pattern: int
) -> tuple[int, ...]:
    quilt = outlook.quilt
    turns, cat = count(quilt.empty), quilt.cats[pattern]
    need, bold_need = survey.need[PATTERN, pattern], survey.bold_need[PATTERN, pattern]
    route, cells = survey.route[PATTERN, pattern], survey.next[PATTERN, pattern]
    fallback = survey.later[PATTERN, pattern] & ~cells
    spare = cells & ~route
    patches = PATCHES_OF[PATTERN, pattern]

    scarcest = PLENTIES
    for index in range(turns):
        if route >> wishes.cell[index] & 1:
            scarcest = min(scarcest, plenty(outlook, wishes.welcome[index] & patches))
    contested = count(route & _near_routes(survey, PATTERN, need, pattern))

    own = quilt.cells[PATTERN, pattern] & ~quilt.scored[PATTERN]
    reach = area_of(route, own | quilt.empty & ~survey.spent[PATTERN, pattern])
    twin_need, rank = _among_cats(outlook, survey, pattern)
    spoilt, colour_live = _cost_of_boldness(survey, pattern)
    cats = tokens_of_cat(quilt, cat) if outlook.scenario != NO_SCENARIO else 0
    return (
        row(PATTERN_TIME, cat, turns),
        row(_NEED, cat, need, max(need - bold_need, 0), fallback),
        row(_NEED_TIME, cat, need, phase(turns)),
        row(_SLACK, bold_need, turns),
        row(_ROUTE_COLOURS, cat, need, count(route & survey.live[COLOUR])),
        row(
            _PATTERN_WAYS,
            need,
            survey.ways[PATTERN, pattern],
            count(spare),
            count(spare & ~survey.live[COLOUR]),
        ),
        row(_PATTERN_SUPPLY, bold_need, supply(outlook, patches) // 2, phase(turns)),
        row(_BOTTLENECK, need, scarcest, contested),
        row(_BOLDNESS, cat, bold_need, spoilt, colour_live),
        row(_SPACE, cat, max(count(reach) - CAT_SIZE[cat] + 2, 0) // 2, twin_need - 1),
        row(_PATTERN_SCENARIO, outlook.scenario, rank, cats, bold_need),
    )


@inline
def _among_cats(outlook: Outlook, survey: Survey, pattern: int) -> tuple[int, int]:
    """What the cat's other pattern needs, and how many of the three cats come before this one."""
    cats = outlook.quilt.cats
    twin_need = patterns_before = 0
    for other in range(KINDS):
        is_twin = (cats[other] == cats[pattern]) & (other != pattern)
        twin_need += survey.bold_need[PATTERN, other] * is_twin
        patterns_before += cats[other] < cats[pattern]
    return twin_need, patterns_before // 2


@inline
def _cost_of_boldness(survey: Survey, pattern: int) -> tuple[int, int]:
    """How many goals the bold plan puts at risk, and how many could be met by colour anyway."""
    spoilt = colour_live = 0
    if survey.bold_need[PATTERN, pattern] < survey.need[PATTERN, pattern]:
        for ring in range(GOAL_SPACES):
            crosses = survey.bold_route[PATTERN, pattern] & RINGS[ring] != 0
            spoils = crosses & (survey.grouping[ring, PATTERN] != SETTLED)
            spoilt += spoils
            colour_live += spoils & (survey.grouping[ring, COLOUR] != SETTLED)
    return spoilt, colour_live == spoilt


@inline
def offers_to_colour(
    outlook: Outlook, survey: Survey, colour: int, useful: int, hand: int, market: int
) -> tuple[int, int]:
    short, patches = survey.need[COLOUR, colour] - 1, PATCHES_OF[COLOUR, colour]
    held, buttons = count(hand & patches), outlook.quilt.tokens[COLOUR, colour]
    return (
        row(_COLOUR_HELD, short, buttons, held, count(hand & useful), count(market & useful)),
        row(_COLOUR_COMING, short, outlook.rivals, held, count(market & patches)),
    )


@inline
def offers_to_pattern(
    outlook: Outlook, survey: Survey, pattern: int, useful: int, hand: int, market: int
) -> tuple[int, int]:
    need, patches = survey.bold_need[PATTERN, pattern], PATCHES_OF[PATTERN, pattern]
    cat = outlook.quilt.cats[pattern]
    return (
        row(_PATTERN_HELD, cat, need, count(hand & patches), count(market & patches)),
        row(_PATTERN_USEFUL, need, outlook.rivals, count(hand & useful), count(market & useful)),
    )
