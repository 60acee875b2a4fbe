"""A whole position, in three steps from the dearest to the cheapest, so that a search repeats
only what a move changes: the quilt, the patches in sight, and which of those are in hand."""

import numpy as np

from catamaran.calico.engine.features.analysis import SURVEY, Survey, take_survey
from catamaran.calico.engine.features.cells import WISHES, Wishes, describe_cell, offers_to_cell
from catamaran.calico.engine.features.common import (
    FIRST_CELL,
    FIRST_COLOUR,
    FIRST_GOAL,
    FIRST_PATTERN,
    KNOWN,
    PHASES,
    SCENARIOS,
    TABLE_SIZES,
    TIMES,
    Inputs,
    fill,
    phase,
)
from catamaran.calico.engine.features.embeddings import Rows, row
from catamaran.calico.engine.features.goals import describe_goal, lives_of, offers_to_goal
from catamaran.calico.engine.features.kinds import (
    describe_colour,
    describe_pattern,
    offers_to_colour,
    offers_to_pattern,
    useful_patches,
)
from catamaran.calico.engine.features.placements import ROWS as EARLIER
from catamaran.calico.engine.features.placements import describe_uses
from catamaran.calico.engine.rules.bitboards import first
from catamaran.calico.engine.rules.components import COLOUR, GOAL_SPACES, KINDS, MARKET, PATTERN
from catamaran.calico.engine.rules.information_set import ALL_PATCHES, Outlook, supply
from catamaran.calico.engine.rules.quilt import colours_buttoned, kind_of
from catamaran.calico.engine.rules.scenarios import (
    NO_SCENARIO,
    extra_steps_left,
    points_short,
)
from catamaran.calico.engine.rules.state import solo_survivor
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import Array, count, field, layout, position

ROWS = Rows(after=EARLIER)
WHOLE_TIME = ROWS.family(table=TABLE_SIZES, turns=TIMES)
_RAINBOW = ROWS.family(colours_buttoned=7, turns=TIMES)
_HAND = ROWS.family(dealt=2, same_colour=2, same_pattern=2, phase=PHASES)
_BAG = ROWS.family(unseen=14, phase=PHASES)
_POINTS_SHORT = ROWS.family(twos=36, turns=TIMES)
_GOALS_SHORT = ROWS.family(scenario=SCENARIOS, one_way=4, both_ways=4, late=2)
_TOKENS_SHORT = ROWS.family(scenario=SCENARIOS, buttons=5, cats=5, phase=PHASES // 2)

NO_TAKE = -1  # before the patches are dealt
_STILL_THERE = np.array([((MARKET - 1) / MARKET) ** rivals for rivals in range(TABLE_SIZES)])


class Notes:
    """What describing a quilt found out, for the later steps."""

    survey: Survey = field(SURVEY)
    wishes: Wishes = field(WISHES)
    useful: Array = field(np.int64, 2, KINDS)


NOTES = layout(Notes)


@inner
def describe_quilt(outlook: Outlook, notes: Notes, inputs: Inputs) -> None:
    survey, wishes, parts = notes.survey, notes.wishes, inputs.parts
    take_survey(outlook.quilt, survey)
    empty = outlook.quilt.empty
    turns = inputs.turns = count(empty)
    for index in range(turns):
        fill(
            parts[FIRST_CELL + index],
            describe_cell(outlook, survey, wishes, index, position(empty)),
        )
        empty ^= first(empty)
    for kind in range(KINDS):
        for side in range(2):
            notes.useful[side, kind] = useful_patches(survey, wishes, turns, side, kind)
        useful = notes.useful[COLOUR, kind]
        fill(parts[FIRST_COLOUR + kind], describe_colour(outlook, survey, kind, useful))
        fill(parts[FIRST_PATTERN + kind], describe_pattern(outlook, survey, wishes, kind))
    for ring in range(GOAL_SPACES):
        fill(parts[FIRST_GOAL + ring], describe_goal(outlook, survey, ring))


@inline
def describe_patch(outlook: Outlook, notes: Notes, inputs: Inputs, known: int, patch: int) -> None:
    describe_uses(outlook.quilt, notes.survey, notes.wishes, patch, inputs.uses[known])


@inner
def describe_take(outlook: Outlook, notes: Notes, inputs: Inputs, kept: int, taken: int) -> None:
    """``kept`` is the patch left in hand, and ``taken`` a slot of the market, or ``NO_TAKE``."""
    hand = market = 0
    for known in range(KNOWN):
        inputs.in_hand[known] = inputs.in_market[known] = 0
    if taken != NO_TAKE:
        hand = 1 << kept | 1 << outlook.market[taken]
        inputs.in_hand[0] = inputs.in_hand[1 + taken] = 1
        for slot in range(MARKET):
            if slot != taken and (outlook.rivals or slot == solo_survivor(taken)):
                market |= 1 << outlook.market[slot]
                inputs.in_market[1 + slot] = _STILL_THERE[outlook.rivals]

    survey, useful, holding = notes.survey, notes.useful, inputs.holding
    for kind in range(KINDS):
        offers = offers_to_colour(outlook, survey, kind, useful[COLOUR, kind], hand, market)
        fill(holding[FIRST_COLOUR + kind], offers)
        offers = offers_to_pattern(outlook, survey, kind, useful[PATTERN, kind], hand, market)
        fill(holding[FIRST_PATTERN + kind], offers)
    for ring in range(GOAL_SPACES):
        fill(holding[FIRST_GOAL + ring], offers_to_goal(outlook, survey, ring, hand, market))
    for index in range(inputs.turns):
        offers = offers_to_cell(outlook, notes.wishes, index, hand, market)
        fill(holding[FIRST_CELL + index], offers)
    fill(inputs.whole, _describe_whole(outlook, survey, kept, taken))


@inline
def _describe_whole(outlook: Outlook, survey: Survey, kept: int, taken: int) -> tuple[int, ...]:
    quilt, scenario = outlook.quilt, outlook.scenario
    turns, dealt = count(quilt.empty), taken != NO_TAKE
    same_colour = dealt and kind_of(kept, COLOUR) == kind_of(outlook.market[taken], COLOUR)
    same_pattern = dealt and kind_of(kept, PATTERN) == kind_of(outlook.market[taken], PATTERN)
    one_way = both_ways = 0
    if scenario != NO_SCENARIO:
        for ring in range(GOAL_SPACES):
            ways = quilt.ways_met[ring] + count(lives_of(survey, ring))
            one_way += ways > 0
            both_ways += ways > 1
    buttons, cats = extra_steps_left(quilt, scenario)
    points = points_short(quilt, scenario)
    return (
        row(WHOLE_TIME, outlook.rivals, turns),
        row(_RAINBOW, colours_buttoned(quilt), turns),
        row(_HAND, dealt, same_colour, same_pattern, phase(turns)),
        row(_BAG, supply(outlook, ALL_PATCHES) // 8, phase(turns)),
        row(_POINTS_SHORT, (points + 1) // 2, turns),
        row(_GOALS_SHORT, scenario, one_way, both_ways, phase(turns) < 3),
        row(_TOKENS_SHORT, scenario, buttons, cats, phase(turns) // 2),
    )
