"""What one patch would do on each empty cell."""

import numpy as np

from catamaran.calico.engine.features.analysis import (
    EFFECTS,
    GROUPINGS,
    HELPS,
    ROLES,
    SETTLED,
    SPOILS,
    UNAFFECTED,
    Analysis,
    effect_on,
    role_of,
)
from catamaran.calico.engine.features.cells import Wanted
from catamaran.calico.engine.features.embeddings import Layout, row
from catamaran.calico.engine.features.goals import GAPS
from catamaran.calico.engine.features.goals import LAYOUT as EARLIER
from catamaran.calico.engine.features.parts import NOTHING, fill
from catamaran.calico.engine.features.scales import CATS, GOALS, NEEDS
from catamaran.calico.engine.rules.bitboards import CELLS, beside
from catamaran.calico.engine.rules.components import COLOUR, GOAL_SPACES, PATTERN, RINGS
from catamaran.calico.engine.rules.quilt import Quilt, colours_buttoned, kind_of
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import Array, count

LAYOUT = Layout(after=EARLIER)
_JOINS = LAYOUT.block(side=2, goal=GOALS - 1, grouping=GROUPINGS, group=5, other_side=EFFECTS)
_SECOND_RING = LAYOUT.block(goal=GOALS - 1, gaps=GAPS, by_colour=EFFECTS, by_pattern=EFFECTS)
_BUTTON = LAYOUT.block(role=ROLES, bold_need=3, buttoned=2, colours_buttoned=7, neighbours=2)
_CAT = LAYOUT.block(cat=CATS, bold_need=NEEDS, role=ROLES, neighbours=3)
_TOGETHER = LAYOUT.block(
    by_colour=EFFECTS, by_pattern=EFFECTS, button=ROLES, cat=ROLES, claims=2, earns_button=2
)

_NO_RING = GOAL_SPACES
_RINGS_AT = np.array(
    [
        [*(ring for ring in (1, 2, 0) if RINGS[ring] >> cell & 1), _NO_RING, _NO_RING][:2]
        for cell in range(CELLS)
    ],
    np.int8,
)


@inline
def _ring_effect(analysis: Analysis, ring: int, side: int, patch: int) -> int:
    if analysis.grouping[ring, side] == SETTLED:
        return UNAFFECTED
    return HELPS if analysis.safe[ring, side] >> patch & 1 else SPOILS


@inline
def _ring_rows(quilt: Quilt, analysis: Analysis, ring: int, patch: int) -> tuple[int, int, int]:
    """Two rows for a cell's first ring, and one for when it is the second."""
    goal, groupings, members = quilt.goals[ring], analysis.grouping[ring], analysis.members[ring]
    by_colour = _ring_effect(analysis, ring, COLOUR, patch)
    by_pattern = _ring_effect(analysis, ring, PATTERN, patch)
    if by_colour == UNAFFECTED and by_pattern == UNAFFECTED:
        return NOTHING, NOTHING, NOTHING
    of_colour = members[COLOUR, kind_of(patch, COLOUR)]
    of_pattern = members[PATTERN, kind_of(patch, PATTERN)]
    return (
        row(_JOINS, COLOUR, goal, groupings[COLOUR], of_colour, by_pattern),
        row(_JOINS, PATTERN, goal, groupings[PATTERN], of_pattern, by_colour),
        row(_SECOND_RING, goal, count(quilt.empty & RINGS[ring]), by_colour, by_pattern),
    )


@inner
def encode_uses(quilt: Quilt, analysis: Analysis, wanted: Wanted, patch: int, uses: Array) -> None:
    colour, pattern = kind_of(patch, COLOUR), kind_of(patch, PATTERN)
    button_short = analysis.bold_need[COLOUR, colour] - 1
    cat_need = analysis.bold_need[PATTERN, pattern]
    buttons, colours = quilt.tokens[COLOUR, colour], colours_buttoned(quilt)
    rings = (
        _ring_rows(quilt, analysis, 0, patch),
        _ring_rows(quilt, analysis, 1, patch),
        _ring_rows(quilt, analysis, 2, patch),
        (NOTHING, NOTHING, NOTHING),
    )
    for index in range(count(quilt.empty)):
        cell = wanted.cell[index]
        around = beside(1 << cell)
        button = role_of(analysis, COLOUR, colour, cell)
        cat = role_of(analysis, PATTERN, pattern, cell)
        first_ring, second_ring = rings[_RINGS_AT[cell, 0]], rings[_RINGS_AT[cell, 1]]
        same_colour = count(around & quilt.cells[COLOUR, colour])
        same_pattern = count(around & quilt.cells[PATTERN, pattern])
        rows = (
            first_ring[0],
            first_ring[1],
            second_ring[2],
            row(_BUTTON, button, button_short, buttons, colours, same_colour),
            row(_CAT, quilt.cats[pattern], cat_need, cat, same_pattern),
            row(
                _TOGETHER,
                effect_on(analysis, COLOUR, colour, cell),
                effect_on(analysis, PATTERN, pattern, cell),
                button,
                cat,
                wanted.claimant[index] == pattern,
                wanted.for_button[index] >> patch & 1,
            ),
        )
        fill(uses[index], rows)
