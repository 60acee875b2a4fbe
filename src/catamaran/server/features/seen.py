"""The game so far as one seat has seen it, from which a bot builds a view of its own."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from typing_extensions import TypedDict

from catamaran.core.contract import CHANCE
from catamaran.core.record import Step
from catamaran.server.http.dependencies import Bearer, Server, answer
from catamaran.server.live.hooks import Feature
from catamaran.server.table import actions, views
from catamaran.server.table.table import Table

router = APIRouter(tags=["public"])


class Seen(TypedDict):
    options: dict[str, Any]
    moves: list[str | None]
    """Null for a draw that the seat did not see."""
    closed: bool
    """Whether the game has been given up."""


@router.get("/api/tables/{table_id}/seen", response_model=Seen)
async def get_seen(
    table_id: str, who: Bearer, server: Server, ply: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """The options, and the moves from ``ply`` on as the token's seat saw them."""
    table = await server.tables.get(table_id)
    actions.recognise(table, who)
    seat = views.seat_shown(table, who)
    return answer(_seen(table, seat, ply))


def _seen(table: Table, seat: int | None, ply: int) -> Seen:
    moves: list[str | None]
    if table.rules.has_secrets:
        moves = [str(step.move) if _shows(step, seat) else None for step in table.steps_since(ply)]
    else:
        moves = [str(move) for move in table.record.moves[ply:]]
    return Seen(options=table.record.options, moves=moves, closed=table.closed)


def _shows(step: Step, seat: int | None) -> bool:
    """Chance's move is a secret if another would have left the seat with the same view."""
    if step.before.actor != CHANCE:
        return True
    other = next((move for move in step.before.moves() if move != step.move), None)
    return other is None or step.before.play(other).view(seat) != step.after.view(seat)


feature = Feature(router=router)
