"""What one patch would do on each empty cell."""

import numpy as np

from catamaran.calico.engine.features.analysis import (
    GROUPINGS,
    HELPS,
    ROLES,
    SETTLED,
    SPOILS,
    UNAFFECTED,
    VERDICTS,
    Survey,
    role_of,
    verdict_on,
)
from catamaran.calico.engine.features.cells import Wishes
from catamaran.calico.engine.features.common import CATS, GOALS, NEEDS, NOTHING, fill
from catamaran.calico.engine.features.embeddings import Rows, row
from catamaran.calico.engine.features.goals import GAPS
from catamaran.calico.engine.features.goals import ROWS as EARLIER
from catamaran.calico.engine.rules.bitboards import CELLS, beside
from catamaran.calico.engine.rules.components import COLOUR, GOAL_SPACES, PATTERN, RINGS
from catamaran.calico.engine.rules.quilt import Quilt, colours_buttoned, kind_of
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import Array, count

ROWS = Rows(after=EARLIER)
_JOINS = ROWS.family(side=2, goal=GOALS - 1, grouping=GROUPINGS, group=5, other_side=VERDICTS)
_SECOND_RING = ROWS.family(goal=GOALS - 1, gaps=GAPS, by_colour=VERDICTS, by_pattern=VERDICTS)
_BUTTON = ROWS.family(role=ROLES, bold_need=3, buttoned=2, colours_buttoned=7, neighbours=2)
_CAT = ROWS.family(cat=CATS, bold_need=NEEDS, role=ROLES, neighbours=3)
_TOGETHER = ROWS.family(
    by_colour=VERDICTS, by_pattern=VERDICTS, button=ROLES, cat=ROLES, claims=2, earns_button=2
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
def _ring_verdict(survey: Survey, ring: int, side: int, patch: int) -> int:
    if survey.grouping[ring, side] == SETTLED:
        return UNAFFECTED
    return HELPS if survey.welcome[ring, side] >> patch & 1 else SPOILS


@inline
def _ring_rows(quilt: Quilt, survey: Survey, ring: int, patch: int) -> tuple[int, int, int]:
    """Two rows for a cell's first ring, and a shorter account for when it is the second."""
    goal, groupings, members = quilt.goals[ring], survey.grouping[ring], survey.members[ring]
    by_colour = _ring_verdict(survey, ring, COLOUR, patch)
    by_pattern = _ring_verdict(survey, ring, PATTERN, patch)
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
def describe_uses(quilt: Quilt, survey: Survey, wishes: Wishes, patch: int, uses: Array) -> None:
    colour, pattern = kind_of(patch, COLOUR), kind_of(patch, PATTERN)
    button_short, cat_need = (
        survey.bold_need[COLOUR, colour] - 1,
        survey.bold_need[PATTERN, pattern],
    )
    buttons, colours = quilt.tokens[COLOUR, colour], colours_buttoned(quilt)
    rings = (
        _ring_rows(quilt, survey, 0, patch),
        _ring_rows(quilt, survey, 1, patch),
        _ring_rows(quilt, survey, 2, patch),
        (NOTHING, NOTHING, NOTHING),
    )
    for index in range(count(quilt.empty)):
        cell = wishes.cell[index]
        around = beside(1 << cell)
        button, cat = role_of(survey, COLOUR, colour, cell), role_of(survey, PATTERN, pattern, cell)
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
                verdict_on(survey, COLOUR, colour, cell),
                verdict_on(survey, PATTERN, pattern, cell),
                button,
                cat,
                wishes.claimant[index] == pattern,
                wishes.for_button[index] >> patch & 1,
            ),
        )
        fill(uses[index], rows)
