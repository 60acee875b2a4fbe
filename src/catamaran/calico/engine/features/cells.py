"""Each empty cell: which patches may go there, and what they would earn."""

import numpy as np

from catamaran.calico.engine.features import scales
from catamaran.calico.engine.features.analysis import PATCHES_OF, SETTLED, Analysis
from catamaran.calico.engine.features.embeddings import Layout, row
from catamaran.calico.engine.features.parts import LAYOUT as EARLIER
from catamaran.calico.engine.features.plans import OUT_OF_REACH
from catamaran.calico.engine.features.scales import phase, supply_band
from catamaran.calico.engine.rules import components
from catamaran.calico.engine.rules.bitboards import beside
from catamaran.calico.engine.rules.components import COLOUR, GOAL_SPACES, KINDS, PATTERN, TURNS
from catamaran.calico.engine.rules.information_set import ALL_PATCHES, InformationSet
from catamaran.calico.engine.rules.quilt import Quilt
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import Array, Struct, count, field

LAYOUT = Layout(after=EARLIER)
CELL_TIME = LAYOUT.block(turns=scales.TIMES, empty_neighbours=4)
_PLACE = LAYOUT.block(space=TURNS, empty_neighbours=7)
_PLACE_SAFE = LAYOUT.block(space=TURNS, colours=4, patterns=4)
_SAFE = LAYOUT.block(colours=7, patterns=7, live_rings=5)
_SCARCITY = LAYOUT.block(colour_rings=3, pattern_rings=3, supply=scales.BANDS, phase=scales.PHASES)
_CLAIM = LAYOUT.block(cat=scales.CATS, need=scales.NEEDS, bold=2, only_way=2, colour_live=2)
_SECOND_CLAIM = LAYOUT.block(first_need=5, cat=scales.CATS, need=scales.NEEDS)
_BUTTONS = LAYOUT.block(ready=3, new=2, bold=2, started=3, claim_need=5)
_CLAIM_SUPPLY = LAYOUT.block(need=5, supply=8, phase=scales.PHASES)
_BUTTON_SUPPLY = LAYOUT.block(supply=8, phase=scales.PHASES, live=2)
_IDEAL_SUPPLY = LAYOUT.block(need=5, ready=2, supply=5, phase=scales.PHASES)
_HELD_FIT = LAYOUT.block(supply=scales.BANDS, hand=3, market=3, late=2)
_HELD_WANTED = LAYOUT.block(
    need=5, cat_hand=2, cat_market=2, button_hand=2, button_market=2, ideal=3
)

NO_PATTERN = KINDS


class Wanted(Struct):
    """For each empty cell in order, the sets of patches that suit it."""

    cell: Array = field(np.int8, TURNS)
    safe: Array = field(np.int64, TURNS)  # those that spoil no goal
    for_button: Array = field(np.int64, TURNS)  # those of them that earn a button
    for_cat: Array = field(np.int64, TURNS)  # those that advance the cat that claims the cell
    claimant: Array = field(np.int8, TURNS)  # that cat's pattern
    claim_need: Array = field(np.int8, TURNS)


@inline
def _need_through(analysis: Analysis, pattern: int, cell: int) -> int:
    """How many patches a pattern's cat needs if this cell is one of them."""
    need, bold_need = analysis.need[PATTERN, pattern], analysis.bold_need[PATTERN, pattern]
    careful = analysis.next[PATTERN, pattern] >> cell & 1
    bold = analysis.bold_next[PATTERN, pattern] >> cell & 1
    return int(min(need if careful else scales.NEEDS, bold_need if bold else OUT_OF_REACH))


@inline
def _claims(quilt: Quilt, analysis: Analysis, cell: int) -> tuple[int, int]:
    """The two patterns whose cats gain most for each patch that they need, through this cell."""
    best = second = 0
    for pattern in range(KINDS):
        need = _need_through(analysis, pattern, cell)
        claim = _URGENCY[quilt.cats[pattern], need] * KINDS + pattern
        best, second = max(best, claim), max(second, min(best, claim))
    return (
        best % KINDS if best >= KINDS else NO_PATTERN,
        second % KINDS if second >= KINDS else NO_PATTERN,
    )


_URGENCY = np.array(
    [
        [60 * points // (need + 1) * (need < OUT_OF_REACH) for need in range(scales.NEEDS)]
        for points in components.CAT_POINTS
    ]
)


@inner
def encode_cell(
    info: InformationSet, analysis: Analysis, wanted: Wanted, index: int, cell: int
) -> tuple[int, ...]:
    """Also fills in what is wanted on the cell."""
    quilt = info.quilt
    turns = count(quilt.empty)
    colours, colour_rings = _safe_patches(analysis, COLOUR, cell)
    patterns, pattern_rings = _safe_patches(analysis, PATTERN, cell)
    safe = colours & patterns
    ready, new, bold, started = _button_chances(quilt, analysis, cell)

    claimant, runner_up = _claims(quilt, analysis, cell)
    cat, need = _claim(quilt, analysis, claimant, cell)
    second_cat, second_need = _claim(quilt, analysis, runner_up, cell)
    for_cat, is_bold, only_way = 0, False, False
    if claimant != NO_PATTERN:
        for_cat = colours & PATCHES_OF[PATTERN, claimant]
        is_bold = need < analysis.need[PATTERN, claimant]
        only_way = count(analysis.bold_next[PATTERN, claimant]) <= need

    wanted.cell[index] = cell
    wanted.safe[index] = safe
    wanted.for_button[index] = safe & ready
    wanted.for_cat[index] = for_cat
    wanted.claimant[index] = claimant
    wanted.claim_need[index] = need

    space = count(components.OPEN & ((1 << cell) - 1))
    neighbours = count(beside(1 << cell) & quilt.empty)
    colour_choice, pattern_choice = count(colours) // KINDS, count(patterns) // KINDS
    return (
        row(CELL_TIME, turns, neighbours),
        row(_PLACE, space, neighbours),
        row(_PLACE_SAFE, space, colour_choice // 2, pattern_choice // 2),
        row(_SAFE, colour_choice, pattern_choice, colour_rings + pattern_rings),
        row(_SCARCITY, colour_rings, pattern_rings, supply_band(info, safe), phase(turns)),
        row(_CLAIM, cat, need, is_bold, only_way, colour_rings),
        row(_SECOND_CLAIM, need - 1, second_cat, second_need),
        row(_BUTTONS, count(ready) // KINDS, new, bold, started, need - 1),
        row(_CLAIM_SUPPLY, need - 1, supply_band(info, for_cat), phase(turns)),
        row(_BUTTON_SUPPLY, supply_band(info, safe & ready), phase(turns), pattern_rings),
        row(_IDEAL_SUPPLY, need - 1, ready, supply_band(info, for_cat & ready), phase(turns)),
    )


@inline
def _claim(quilt: Quilt, analysis: Analysis, pattern: int, cell: int) -> tuple[int, int]:
    if pattern == NO_PATTERN:
        return 0, OUT_OF_REACH
    return int(np.int64(quilt.cats[pattern])), _need_through(analysis, pattern, cell)


@inline
def _safe_patches(analysis: Analysis, side: int, cell: int) -> tuple[int, int]:
    """The patches that spoil no goal on this side, and how many live goals surround the cell."""
    patches, rings = ALL_PATCHES, 0
    for ring in range(GOAL_SPACES):
        inside = components.RINGS[ring] >> cell & 1
        patches &= analysis.safe[ring, side] if inside else ALL_PATCHES
        rings += inside & (analysis.grouping[ring, side] != SETTLED)
    return patches, rings


@inline
def _button_chances(quilt: Quilt, analysis: Analysis, cell: int) -> tuple[int, int, int, int]:
    """The patches that earn a button here. Then how many colours do so for the first time, or
    only by spoiling a goal, and how many would be one patch short."""
    ready = new = bold = started = 0
    for colour in range(KINDS):
        advances = analysis.next[COLOUR, colour] >> cell & 1
        earns = advances & (analysis.need[COLOUR, colour] == 1)
        advances_boldly = analysis.bold_next[COLOUR, colour] >> cell & 1
        could_earn = advances_boldly & (analysis.bold_need[COLOUR, colour] == 1)
        ready |= PATCHES_OF[COLOUR, colour] * earns
        new += earns & (quilt.tokens[COLOUR, colour] == 0)
        bold += could_earn & ~earns
        started += advances & ~earns
    return ready, new, bold, started


@inline
def cell_take_rows(
    info: InformationSet, wanted: Wanted, index: int, hand: int, market: int
) -> tuple[int, int]:
    safe, for_cat = wanted.safe[index], wanted.for_cat[index]
    for_button = wanted.for_button[index]
    ideal = for_cat & for_button
    late = count(info.quilt.empty) < TURNS // 3
    return (
        row(_HELD_FIT, supply_band(info, safe), count(hand & safe), count(market & safe), late),
        row(
            _HELD_WANTED,
            wanted.claim_need[index] - 1,
            hand & for_cat,
            market & for_cat,
            hand & for_button,
            market & for_button,
            2 * count(hand & ideal) + (market & ideal != 0),
        ),
    )
