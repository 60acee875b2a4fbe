"""Practice games, and the lessons drawn from them by TD(lambda)."""

import numpy as np

from catamaran.calico.engine.features.common import INPUTS, KNOWN, Inputs
from catamaran.calico.engine.features.position import (
    NO_TAKE,
    NOTES,
    describe_patch,
    describe_quilt,
    describe_take,
)
from catamaran.calico.engine.rules.components import TURNS
from catamaran.calico.engine.rules.information_set import (
    OUTLOOK,
    Outlook,
    imagine_deal,
    look_from,
    restock,
)
from catamaran.calico.engine.rules.quilt import sew
from catamaran.calico.engine.rules.scenarios import passes
from catamaran.calico.engine.rules.state import TABLE, arrange_goals, set_table
from catamaran.calico.engine.search.evaluation import (
    HOPELESS,
    PLACEMENTS,
    PLACEMENTS_LAYOUT,
    Turn,
    best_goals,
    favourite,
    list_placements,
    try_placement,
)
from catamaran.core.jit.compiled import inner, kernel
from catamaran.core.jit.rng import DICE, Dice, below, seed_dice
from catamaran.core.jit.stack import Array, count, field, layout, local

LESSONS_A_GAME = TURNS - 1  # with one cell left there is nothing to learn
UNTRIED = HOPELESS


class Lesson:
    """A position after a take, and what came of it."""

    inputs: Inputs = field(INPUTS)
    points_to_come: float = field(np.float32)
    taken: int = field(np.int8)  # the slot
    worths: Array = field(np.float32, PLACEMENTS)  # of the placements tried on the next turn


LESSON = layout(Lesson)


@kernel
def practise(
    weights: Array, setups: Array, seed: int, breadth: int, trace: float, lessons: Array
) -> tuple[float, float]:
    """Play one seat of a game for each set-up, and fill in that game's row of lessons.

    ``trace`` is lambda: how far a lesson trusts what really happened later, rather than what the
    value expected a turn on. Gives the mean score, and the share that met a scenario's conditions.
    """
    dice, table, outlook = local(DICE), local(TABLE), local(OUTLOOK)
    points = passed = 0
    for game in range(len(setups)):
        seed_dice(dice, seed, game)
        set_table(table, setups[game], dice)
        look_from(table, 0, outlook)
        if table.offered:
            choice = best_goals(weights, outlook, table.offers[0, : table.offered])
            arrange_goals(outlook.quilt, table.offers[0], choice)
        _play(weights, outlook, dice, breadth, trace, lessons[game])
        points += outlook.quilt.score
        passed += passes(outlook.quilt, outlook.scenario)
    return points / len(setups), passed / len(setups)


@inner
def _play(
    weights: Array, outlook: Outlook, dice: Dice, breadth: int, trace: float, lessons: Array
) -> None:
    diary = local(_DIARY)
    _begin_lesson(outlook, 0, NO_TAKE, lessons[0])
    imagine_deal(outlook, dice)
    for turn in range(LESSONS_A_GAME):
        diary.score[turn] = outlook.quilt.score
        chosen = _explore(weights, outlook, dice, breadth, lessons[turn].worths)
        diary.expected[turn] = chosen.worth
        sew(outlook.quilt, outlook.hand[chosen.held], chosen.cell)
        kept = outlook.hand[1 - chosen.held]
        if turn + 1 < LESSONS_A_GAME:
            _begin_lesson(outlook, kept, chosen.slot, lessons[turn + 1])
        outlook.hand[0], outlook.hand[1] = kept, outlook.market[chosen.slot]
        restock(outlook, chosen.slot, dice)
    last = _explore(weights, outlook, dice, breadth, diary.worths)
    sew(outlook.quilt, outlook.hand[last.held], last.cell)

    worth = last.worth
    for turn in range(LESSONS_A_GAME - 1, -1, -1):
        worth = trace * worth + (1 - trace) * diary.expected[turn]
        lessons[turn].points_to_come = worth - diary.score[turn]


class _Diary:
    score: Array = field(np.float64, TURNS)
    expected: Array = field(np.float64, TURNS)
    worths: Array = field(np.float32, PLACEMENTS)


_DIARY = layout(_Diary)


@inner
def _begin_lesson(outlook: Outlook, kept: int, slot: int, lesson: Lesson) -> None:
    notes = local(NOTES)
    describe_quilt(outlook, notes, lesson.inputs)
    for known in range(KNOWN):
        patch = outlook.market[known - 1] if known else kept
        describe_patch(outlook, notes, lesson.inputs, known, patch)
    describe_take(outlook, notes, lesson.inputs, kept, slot)
    lesson.taken = slot


@inner
def _explore(weights: Array, outlook: Outlook, dice: Dice, breadth: int, worths: Array) -> Turn:
    """The best of the most promising placements and one at random, whose worths are noted."""
    placements = local(PLACEMENTS_LAYOUT)
    list_placements(weights, outlook, placements)
    for number in range(PLACEMENTS):
        worths[number] = UNTRIED
    wild = below(dice, 2) * TURNS + below(dice, count(outlook.quilt.empty))
    best = Turn(HOPELESS, 0, 0, 0)
    for attempt in range(breadth + 1):
        number = favourite(placements) if attempt < breadth else wild
        if placements.promise[number] > HOPELESS:
            turn = try_placement(weights, outlook, placements, number)
            worths[number] = turn.worth
            best = turn if turn.worth > best.worth else best
    return best
