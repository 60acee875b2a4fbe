"""What a good player notices about a quilt: which goals are alive, and what is nearly earned."""

from itertools import combinations_with_replacement

import numpy as np

from catamaran.calico.engine.features.plans import ANY_ROOM, Plan, fits, plan_cat, plan_three
from catamaran.calico.engine.rules.bitboards import beside
from catamaran.calico.engine.rules.components import (
    COLOUR,
    GOAL_GROUPS,
    GOAL_SPACES,
    KINDS,
    PATCHES,
    PATTERN,
    RINGS,
)
from catamaran.calico.engine.rules.quilt import Quilt, grouping_key
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import Array, count, field, layout

RING_SIZE = 6
SETTLED = 0  # the grouping of a ring that is full, or can no longer meet its goal

# What a cell is to a colour or a pattern.
SPENT, IDLE, LATER, BOLD, NEXT = range(5)
ROLES = 5

# What a patch does to a goal, by colour or by pattern.
SPOILS, UNAFFECTED, HELPS = range(3)
VERDICTS = 3


def _could_become(sizes: list[int], groups: tuple[int, ...]) -> bool:
    wanted = groups + (0,) * (KINDS - len(groups))
    return all(have <= want for have, want in zip(sorted(sizes)[::-1], wanted, strict=True))


def _number_groupings() -> tuple[Array, Array]:
    """Number each goal's hopeful groupings, and find how far each of their groups may grow."""
    numbers = np.full((len(GOAL_GROUPS) + 1, RING_SIZE**3 + 1), SETTLED, np.int8)
    room = np.full((len(GOAL_GROUPS) + 1, 16, RING_SIZE + 1), RING_SIZE, np.int8)
    for goal, groups in enumerate(GOAL_GROUPS):
        hopeful = [
            list(sizes)
            for sizes in combinations_with_replacement(range(RING_SIZE), KINDS)
            if sum(sizes) < RING_SIZE and _could_become(list(sizes), groups)
        ]
        for number, sizes in enumerate(hopeful, start=SETTLED + 1):
            numbers[goal, sum(size**3 for size in sizes)] = number
            for kind, size in enumerate(sizes):
                others = sizes[:kind] + sizes[kind + 1 :]
                room[goal, number, size] = sum(
                    _could_become([*others, larger], groups)
                    for larger in range(size + 1, RING_SIZE + 1)
                )
    return numbers, room


_GROUPING, _ROOM = _number_groupings()
GROUPINGS = int(_GROUPING.max()) + 1

PATCHES_OF = np.array(
    [
        [sum(1 << p for p in range(PATCHES) if divmod(p, KINDS)[side] == k) for k in range(KINDS)]
        for side in (COLOUR, PATTERN)
    ]
)
"""The set of patches of each side and kind."""


class Survey:
    # By ring and side.
    grouping: Array = field(np.int8, GOAL_SPACES, 2)
    members: Array = field(np.int8, GOAL_SPACES, 2, KINDS)
    welcome: Array = field(np.int64, GOAL_SPACES, 2)  # the patches that do not spoil it
    # By side.
    live: Array = field(np.int64, 2)  # the rings whose goals can still be met
    # By side and kind: the fields of a plan that spoils no goal, then of a bold one that may.
    spoils: Array = field(np.int64, 2, KINDS)
    spent: Array = field(np.int64, 2, KINDS)  # cells that would only join a scored area
    need: Array = field(np.int8, 2, KINDS)
    ways: Array = field(np.int8, 2, KINDS)
    route: Array = field(np.int64, 2, KINDS)
    next: Array = field(np.int64, 2, KINDS)
    later: Array = field(np.int64, 2, KINDS)
    bold_need: Array = field(np.int8, 2, KINDS)
    bold_route: Array = field(np.int64, 2, KINDS)
    bold_next: Array = field(np.int64, 2, KINDS)


SURVEY = layout(Survey)


@inner
def take_survey(quilt: Quilt, survey: Survey) -> None:
    for side in range(2):
        survey.live[side] = 0
        for kind in range(KINDS):
            survey.spoils[side, kind] = 0
        for ring in range(GOAL_SPACES):
            _survey_ring(quilt, survey, ring, side)
        for kind in range(KINDS):
            _survey_kind(quilt, survey, side, kind)


@inline
def _survey_ring(quilt: Quilt, survey: Survey, ring: int, side: int) -> None:
    grouping = _GROUPING[quilt.goals[ring], grouping_key(quilt, ring, side)]
    survey.grouping[ring, side] = grouping
    survey.live[side] |= RINGS[ring] * (grouping != SETTLED)
    welcome = 0
    for kind in range(KINDS):
        survey.members[ring, side, kind] = count(quilt.cells[side, kind] & RINGS[ring])
        room = _room(quilt, survey, ring, side, kind)
        survey.spoils[side, kind] |= RINGS[ring] * (room == 0)
        welcome |= PATCHES_OF[side, kind] * (room > 0)
    survey.welcome[ring, side] = welcome


@inline
def _room(quilt: Quilt, survey: Survey, ring: int, side: int, kind: int) -> int:
    members = survey.members[ring, side, kind]
    return int(np.int64(_ROOM[quilt.goals[ring], survey.grouping[ring, side], members]))


@inline
def _survey_kind(quilt: Quilt, survey: Survey, side: int, kind: int) -> None:
    spent = beside(quilt.cells[side, kind] & quilt.scored[side])
    own, free = quilt.cells[side, kind] & ~quilt.scored[side], quilt.empty & ~spent
    room = (
        _room(quilt, survey, 0, side, kind),
        _room(quilt, survey, 1, side, kind),
        _room(quilt, survey, 2, side, kind),
    )
    bold = careful = _plan(quilt, side, kind, own, free, ANY_ROOM)
    if not fits(bold.next | bold.route, room):
        careful = _plan(quilt, side, kind, own, free, room)
    survey.spent[side, kind] = spent
    survey.need[side, kind] = careful.need
    survey.ways[side, kind] = careful.ways
    survey.route[side, kind] = careful.route
    survey.next[side, kind] = careful.next
    survey.later[side, kind] = careful.later & ~survey.spoils[side, kind]
    survey.bold_need[side, kind] = bold.need
    survey.bold_route[side, kind] = bold.route
    survey.bold_next[side, kind] = bold.next


@inline
def _plan(
    quilt: Quilt, side: int, kind: int, own: int, free: int, room: tuple[int, int, int]
) -> Plan:
    if side == COLOUR:
        return plan_three(own, free, room)
    return plan_cat(quilt.cats[kind], own, free, room)


@inline
def role_of(survey: Survey, side: int, kind: int, cell: int) -> int:
    role: int = IDLE - (survey.spent[side, kind] >> cell & 1)
    role = max(role, LATER * (survey.later[side, kind] >> cell & 1))
    role = max(role, BOLD * (survey.bold_next[side, kind] >> cell & 1))
    return max(role, int(NEXT * (survey.next[side, kind] >> cell & 1)))


@inline
def verdict_on(survey: Survey, side: int, kind: int, cell: int) -> int:
    live, spoils = survey.live[side] >> cell & 1, survey.spoils[side, kind] >> cell & 1
    return int(UNAFFECTED + live - 2 * spoils)
