"""The habit behind a costly move, told by where it lands and where the best move does."""

from collections.abc import Mapping

from catamaran.becalmed.courses.course import CALM, WHALES, WIND
from catamaran.becalmed.courses.routes import FINISH
from catamaran.becalmed.rules.moves import Sail
from catamaran.becalmed.rules.state import View
from catamaran.core.habits import Habit
from catamaran.core.move import Move

HAZARDS = (WHALES, CALM)

HABITS = {
    "risking-hazards": Habit(
        "Sailing into trouble",
        "A calm costs a turn and whales cost several, so a shorter sail is often the quicker one.",
    ),
    "fearing-hazards": Habit(
        "Avoiding hazards at any price",
        "A calm can cost less than the way round it, and on whales you block the yachts behind.",
    ),
    "missing-wind": Habit(
        "Passing up the wind",
        "The wind is a free roll, which is worth about three spots.",
    ),
    "not-looking-ahead": Habit(
        "Not looking a roll ahead",
        "Choose the spot from which the most rolls reach wind or clear water.",
    ),
    "misjudging-rolls": Habit(
        "Misjudging when to roll again",
        "Count the rolls that would do harm. Take more risk when behind, and less when ahead.",
    ),
}


def habit(view: View, move: Move, best: Move, costs: Mapping[str, float]) -> str | None:
    if not (isinstance(move, Sail) and isinstance(best, Sail)):
        return "misjudging-rolls"
    if best.spot == FINISH:
        return None
    landed, better = (view.course.specials.get(sail.spot) for sail in (move, best))
    if landed in HAZARDS and landed != better:
        return "risking-hazards"
    if better in HAZARDS and landed != better:
        return "fearing-hazards"
    return "missing-wind" if better == WIND and landed != WIND else "not-looking-ahead"
