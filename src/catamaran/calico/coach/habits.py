"""The habit behind a costly move: what it lost most on, and what it got in return."""

from collections.abc import Mapping

from catamaran.calico.rules.grid import NEIGHBOURS
from catamaran.calico.rules.moves import Place, Take
from catamaran.calico.rules.state import View
from catamaran.core.habits import Habit
from catamaran.core.move import Move

WORTH_HAVING = 0.5  # points; a smaller gain is not what the move was played for

HABITS = {
    "goals-for-buttons": Habit(
        "Spoiling goals for buttons",
        "A button is 3 points and a goal up to 15. Check each goal beside a space before you sew.",
    ),
    "giving-up-goals": Habit(
        "Giving up goals early",
        "Keep a goal open by colour and by pattern while you can, and sew misfits away from it.",
    ),
    "neglecting-goals": Habit(
        "Making goals harder",
        "Use a patch on the goal that needs it, and leave gaps that many patches can fill.",
    ),
    "clinging-to-goals": Habit(
        "Clinging to a goal",
        "Count the patches that could still meet it. If they are few, take the cat or the button.",
    ),
    "chasing-cats": Habit(
        "Chasing a cat too long",
        "Weigh a cat against the goals and buttons that its patches spoil on the way.",
    ),
    "neglecting-cats": Habit(
        "Neglecting cats",
        "Sew a pattern beside its like, the printed edge included, and leave it room to grow.",
    ),
    "missing-buttons": Habit(
        "Missing buttons",
        "Build pairs of a colour against the printed edge, and leave a space for the third patch.",
    ),
    "poor-takes": Habit(
        "Poor takes",
        "Before you take a patch, find its space. Prefer one that serves a goal and a cat at once.",
    ),
    "poor-drafts": Habit(
        "Poor choices of goals",
        "Keep the goals that pay most, and put them where their patches can also bring cats.",
    ),
}


def habit(view: View, move: Move, best: Move, costs: Mapping[str, float]) -> str | None:
    if not (isinstance(move, Place) and isinstance(best, Place)):
        return "poor-takes" if isinstance(move, Take) else "poor-drafts"
    kinds = {str(space): "goal" for space, _ in view.quilts[view.turn].goal_tiles}
    kinds |= {card.cat.name: "cat" for card in view.cats} | {"buttons": "buttons"}
    gained, *_, lost = sorted(costs, key=costs.__getitem__)
    in_return = kinds.get(gained) if costs[gained] <= -WORTH_HAVING else None
    match kinds.get(lost), in_return:
        case "goal", "buttons":
            return "goals-for-buttons"
        case (("goal" | "buttons"), "cat"):
            return "chasing-cats"
        case _, "goal" if _ways_open(view, move, gained) > _ways_open(view, best, gained):
            return "clinging-to-goals"
        case "goal", _ if _ways_open(view, move, lost) < _ways_open(view, best, lost):
            return "giving-up-goals"
        case "goal", _:
            return "neglecting-goals"
        case "cat", _:
            return "neglecting-cats"
        case "buttons", _:
            return "missing-buttons"
    return None


def _ways_open(view: View, move: Place, name: str) -> int:
    """In how many ways the goal on the space of that name could still be met after the move."""
    quilt = view.quilts[view.turn]
    space, goal = next(tile for tile in quilt.goal_tiles if str(tile[0]) == name)
    added = [move.patch] if move.cell in NEIGHBOURS[space] else []
    return len(goal.open_ways([*quilt.ring(space), *added]))
