"""What a worker runs for the statistics."""

from typing_extensions import TypedDict

from catamaran.core.contract import Json
from catamaran.core.review import judged
from catamaran.games import load


class DecisionLoss(TypedDict):
    verb: str
    loss: float


def losses_of(record: Json, seat: int) -> list[DecisionLoss]:
    """As a review finds them, but for one seat, and only where it had a choice."""
    game = load(record)
    return [
        {"verb": step.move.verb, "loss": judged(game.rules, ply, seat, step)["loss"]}
        for ply, step in enumerate(game.steps())
        if step.before.actor == seat and len(step.before.moves()) > 1
    ]
