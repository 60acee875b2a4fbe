"""The habit behind a costly move, told by where it lands and where the best move does."""

from collections.abc import Mapping

from catamaran.becalmed.coach.phrases import HAZARDS
from catamaran.becalmed.courses.course import WHALES, WIND
from catamaran.becalmed.courses.routes import FINISH
from catamaran.becalmed.rules.moves import Sail
from catamaran.becalmed.rules.state import View
from catamaran.core.habits import Habit
from catamaran.core.move import Move

HABITS = {
    "risking-hazards": Habit(
        "Sailing into trouble",
        "A calm costs a turn and whales cost several, so a shorter sail is often the quicker one.",
    ),
    "fearing-hazards": Habit(
        "Avoiding hazards at any price",
        "A calm can cost less than turning back, and from behind a risk may be your best chance.",
    ),
    "missing-blocks": Habit(
        "Missing blocks",
        "Nobody passes a yacht on the whales. Landing there may cost a rival more than you.",
    ),
    "missing-wind": Habit(
        "Passing up the wind",
        "The wind is a free roll, which is worth about three spots.",
    ),
    "not-looking-ahead": Habit(
        "Not looking a roll ahead",
        "Prefer the spot from which most rolls reach wind or clear water, in a lane with no block.",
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
    if better == WHALES and landed != WHALES and _has_rival_behind(view, best.spot):
        return "missing-blocks"
    if better in HAZARDS and landed != better:
        return "fearing-hazards"
    return "missing-wind" if better == WIND and landed != WIND else "not-looking-ahead"


def _has_rival_behind(view: View, spot: str) -> bool:
    to_go = view.course.to_go
    return any(each.seat != view.seat and to_go[each.spot] > to_go[spot] for each in view.yachts)
