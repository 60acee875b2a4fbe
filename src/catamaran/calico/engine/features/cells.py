"""Each empty cell: what may go there, and what is hoped of it."""

import numpy as np

from catamaran.calico.engine.features.analysis import PATCHES_OF, SETTLED, Survey
from catamaran.calico.engine.features.common import (
    CATS,
    NEEDS,
    PHASES,
    PLENTIES,
    TIMES,
    phase,
    plenty,
)
from catamaran.calico.engine.features.common import ROWS as EARLIER
from catamaran.calico.engine.features.embeddings import Rows, row
from catamaran.calico.engine.features.plans import OUT_OF_REACH
from catamaran.calico.engine.rules.bitboards import beside
from catamaran.calico.engine.rules.components import (
    CAT_POINTS,
    COLOUR,
    GOAL_SPACES,
    KINDS,
    OPEN,
    PATTERN,
    RINGS,
    TURNS,
)
from catamaran.calico.engine.rules.information_set import ALL_PATCHES, Outlook
from catamaran.calico.engine.rules.quilt import Quilt
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import Array, count, field, layout

ROWS = Rows(after=EARLIER)
CELL_TIME = ROWS.family(turns=TIMES, empty_neighbours=4)
_PLACE = ROWS.family(space=TURNS, empty_neighbours=7)
_PLACE_WELCOME = ROWS.family(space=TURNS, colours=4, patterns=4)
_WELCOME = ROWS.family(colours=7, patterns=7, live_rings=5)
_SCARCITY = ROWS.family(colour_rings=3, pattern_rings=3, plenty=PLENTIES, phase=PHASES)
_CLAIM = ROWS.family(cat=CATS, need=NEEDS, bold=2, only_way=2, colour_live=2)
_RIVAL_CLAIM = ROWS.family(first_need=5, cat=CATS, need=NEEDS)
_BUTTONS = ROWS.family(ready=3, new=2, bold=2, started=3, claim_need=5)
_CLAIM_SUPPLY = ROWS.family(need=5, plenty=8, phase=PHASES)
_BUTTON_SUPPLY = ROWS.family(plenty=8, phase=PHASES, live=2)
_IDEAL_SUPPLY = ROWS.family(need=5, ready=2, plenty=5, phase=PHASES)
_HELD_FIT = ROWS.family(plenty=PLENTIES, hand=3, market=3, late=2)
_HELD_HOPES = ROWS.family(need=5, cat_hand=2, cat_market=2, button_hand=2, button_market=2, ideal=3)

NO_PATTERN = KINDS


class Wishes:
    """For each empty cell in order, sets of patches."""

    cell: Array = field(np.int8, TURNS)
    welcome: Array = field(np.int64, TURNS)  # those that spoil no goal
    for_button: Array = field(np.int64, TURNS)  # those of them that earn a button
    for_cat: Array = field(np.int64, TURNS)  # those that advance the cat that claims the cell
    claimant: Array = field(np.int8, TURNS)  # that cat's pattern
    claim_need: Array = field(np.int8, TURNS)


WISHES = layout(Wishes)


@inline
def _need_through(survey: Survey, pattern: int, cell: int) -> int:
    """How many patches a pattern's cat needs if this cell is one of them."""
    careful = survey.need[PATTERN, pattern] if survey.next[PATTERN, pattern] >> cell & 1 else NEEDS
    bold = survey.bold_next[PATTERN, pattern] >> cell & 1
    return int(min(careful, survey.bold_need[PATTERN, pattern] if bold else OUT_OF_REACH))


@inline
def _claims(quilt: Quilt, survey: Survey, cell: int) -> tuple[int, int]:
    """The two patterns whose cats gain most for each patch that they need, through this cell."""
    best = second = 0
    for pattern in range(KINDS):
        need = _need_through(survey, pattern, cell)
        claim = _URGENCY[quilt.cats[pattern], need] * KINDS + pattern
        best, second = max(best, claim), max(second, min(best, claim))
    return (
        best % KINDS if best >= KINDS else NO_PATTERN,
        second % KINDS if second >= KINDS else NO_PATTERN,
    )


_URGENCY = np.array(
    [
        [60 * points // (need + 1) * (need < OUT_OF_REACH) for need in range(NEEDS)]
        for points in CAT_POINTS
    ]
)


@inner
def describe_cell(
    outlook: Outlook, survey: Survey, wishes: Wishes, index: int, cell: int
) -> tuple[int, ...]:
    """Also notes the cell's wishes."""
    quilt = outlook.quilt
    turns = count(quilt.empty)
    colours, colour_rings = _welcome(survey, COLOUR, cell)
    patterns, pattern_rings = _welcome(survey, PATTERN, cell)
    welcome = colours & patterns
    ready, new, bold, started = _button_prospects(quilt, survey, cell)

    claimant, runner_up = _claims(quilt, survey, cell)
    cat, need = _claim(quilt, survey, claimant, cell)
    second_cat, second_need = _claim(quilt, survey, runner_up, cell)
    for_cat, is_bold, only_way = 0, False, False
    if claimant != NO_PATTERN:
        for_cat = colours & PATCHES_OF[PATTERN, claimant]
        is_bold = need < survey.need[PATTERN, claimant]
        only_way = count(survey.bold_next[PATTERN, claimant]) <= need

    wishes.cell[index] = cell
    wishes.welcome[index] = welcome
    wishes.for_button[index] = welcome & ready
    wishes.for_cat[index] = for_cat
    wishes.claimant[index] = claimant
    wishes.claim_need[index] = need

    space = count(OPEN & ((1 << cell) - 1))
    neighbours = count(beside(1 << cell) & quilt.empty)
    colour_choice, pattern_choice = count(colours) // KINDS, count(patterns) // KINDS
    return (
        row(CELL_TIME, turns, neighbours),
        row(_PLACE, space, neighbours),
        row(_PLACE_WELCOME, space, colour_choice // 2, pattern_choice // 2),
        row(_WELCOME, colour_choice, pattern_choice, colour_rings + pattern_rings),
        row(_SCARCITY, colour_rings, pattern_rings, plenty(outlook, welcome), phase(turns)),
        row(_CLAIM, cat, need, is_bold, only_way, colour_rings),
        row(_RIVAL_CLAIM, need - 1, second_cat, second_need),
        row(_BUTTONS, count(ready) // KINDS, new, bold, started, need - 1),
        row(_CLAIM_SUPPLY, need - 1, plenty(outlook, for_cat), phase(turns)),
        row(_BUTTON_SUPPLY, plenty(outlook, welcome & ready), phase(turns), pattern_rings),
        row(_IDEAL_SUPPLY, need - 1, ready, plenty(outlook, for_cat & ready), phase(turns)),
    )


@inline
def _claim(quilt: Quilt, survey: Survey, pattern: int, cell: int) -> tuple[int, int]:
    if pattern == NO_PATTERN:
        return 0, OUT_OF_REACH
    return int(np.int64(quilt.cats[pattern])), _need_through(survey, pattern, cell)


@inline
def _welcome(survey: Survey, side: int, cell: int) -> tuple[int, int]:
    """The patches that spoil no goal on this side, and how many goals have a say."""
    patches, rings = ALL_PATCHES, 0
    for ring in range(GOAL_SPACES):
        inside = RINGS[ring] >> cell & 1
        patches &= survey.welcome[ring, side] if inside else ALL_PATCHES
        rings += inside & (survey.grouping[ring, side] != SETTLED)
    return patches, rings


@inline
def _button_prospects(quilt: Quilt, survey: Survey, cell: int) -> tuple[int, int, int, int]:
    """The patches that earn a button here. Then how many colours do so for the first time, or
    only by spoiling a goal, and how many would be one patch short."""
    ready = new = bold = started = 0
    for colour in range(KINDS):
        advances = survey.next[COLOUR, colour] >> cell & 1
        earns = advances & (survey.need[COLOUR, colour] == 1)
        could_earn = survey.bold_next[COLOUR, colour] >> cell & (
            survey.bold_need[COLOUR, colour] == 1
        )
        ready |= PATCHES_OF[COLOUR, colour] * earns
        new += earns & (quilt.tokens[COLOUR, colour] == 0)
        bold += could_earn & ~earns
        started += advances & ~earns
    return ready, new, bold, started


@inline
def offers_to_cell(
    outlook: Outlook, wishes: Wishes, index: int, hand: int, market: int
) -> tuple[int, int]:
    welcome, for_cat = wishes.welcome[index], wishes.for_cat[index]
    for_button = wishes.for_button[index]
    ideal = for_cat & for_button
    late = count(outlook.quilt.empty) < TURNS // 3
    return (
        row(
            _HELD_FIT,
            plenty(outlook, welcome),
            count(hand & welcome),
            count(market & welcome),
            late,
        ),
        row(
            _HELD_HOPES,
            wishes.claim_need[index] - 1,
            hand & for_cat,
            market & for_cat,
            hand & for_button,
            market & for_button,
            2 * count(hand & ideal) + (market & ideal != 0),
        ),
    )
