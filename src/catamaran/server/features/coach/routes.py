"""Who may have a hint, a forecast or a review, and when."""

from functools import reduce

from fastapi import APIRouter
from typing_extensions import TypedDict

from catamaran.core.coach import Forecast, Hints
from catamaran.core.review import Moment, Review
from catamaran.core.text import counted
from catamaran.server.features.coach import worker
from catamaran.server.http.dependencies import AtTable, Count, Server
from catamaran.server.http.feature import Feature
from catamaran.server.runtime.cache import Cache, SharedAnswers
from catamaran.server.table import history
from catamaran.server.table.keys import Holder
from catamaran.server.table.refusals import Conflict, Forbidden, NotFound, Unusable
from catamaran.server.table.table import Table

LONGEST_REVIEW = 3_000
REVIEWS_KEPT = 32
FORECASTS_KEPT = 2_000
SECONDS_A_JOB = 300  # the first one may wait for the compiler

router = APIRouter(prefix="/ui/tables/{table_id}", tags=["page"])
feature = Feature(router)

# A review follows from the record alone, so one that is forgotten is only made again.
_reviews: Cache[str, list[Moment]] = Cache(REVIEWS_KEPT)
_forecasts: SharedAnswers[tuple[str, int, int], Forecast | None] = SharedAnswers(FORECASTS_KEPT)


class ReviewProgress(TypedDict):
    done: int
    due: int
    review: Review | None
    so_far: Review | None
    """Until it is ready, the review of the moves that are done."""


@router.post("/hint")
async def give_hint(visit: AtTable, ply: Count, server: Server) -> Hints:
    seat = _seat_to_help(visit.table, visit.who, ply)
    record = visit.table.record.to_json()
    found = await server.pool.run_urgent(worker.hints_for, record, seat, seconds=SECONDS_A_JOB)
    await server.tables.change(
        visit.table.id, lambda table: table.with_hint_noted(_seat_to_help(table, visit.who, ply))
    )
    return found


def _seat_to_help(table: Table, who: Holder, ply: int) -> int:
    if not table.allows_hints(who):
        raise Forbidden("this table was made without hints")
    if ply != table.ply:
        raise Conflict("the game has moved on")
    seat = table.state.actor
    if not (table.in_play and isinstance(seat, int) and seat in table.seats_played(who)):
        raise Forbidden("hints are for the player whose turn it is")
    return seat


@router.get("/forecast")
async def show_forecast(visit: AtTable, seat: Count, ply: Count, server: Server) -> Forecast | None:
    """By what the seat knew before that ply. It names no move, so it is not noted as a hint."""
    table, who = visit
    if seat >= len(table.seats):
        raise NotFound(f"this table has no seat {seat}")
    if ply > table.ply:
        raise NotFound(f"this game has only {counted(table.ply, 'move')}")
    if not (table.over or table.allows_hints(who)):
        raise Forbidden("this table was made without hints")
    if not (table.over or seat in table.seats_played(who)):
        raise Forbidden("another player's forecast stays hidden until the game is over")

    async def forecast() -> Forecast | None:
        record = table.record.to_json()
        return await server.pool.run(worker.forecast_for, record, ply, seat, seconds=SECONDS_A_JOB)

    return await _forecasts.get((table.id, ply, seat), forecast)


@router.post("/review")
async def advance_review(visit: AtTable, server: Server) -> ReviewProgress:
    """Each call takes the review a little further, so that the page can show it as it comes."""
    table = visit.table
    if not (table.over or table.allows_hints(visit.who)):
        raise Forbidden("this table was made without hints; the review opens when the game is over")
    if table.ply > LONGEST_REVIEW:
        raise Unusable(
            f"the page reviews up to {LONGEST_REVIEW:,} moves; "
            "save the record, and use catamaran review"
        )
    record = history.record(table, visit.who)
    earlier = _reviews.get(table.id) or []
    found, due, review = await server.pool.run(
        worker.review_further, record, earlier, seconds=SECONDS_A_JOB
    )
    _reviews.put(table.id, found)
    if not table.over:
        await server.tables.change(table.id, lambda now: _with_review_noted(now, visit.who))
    whole, so_far = (review, None) if len(found) == due else (None, review)
    return {"done": len(found), "due": due, "review": whole, "so_far": so_far}


def _with_review_noted(table: Table, who: Holder) -> Table:
    """As a hint: the better move of a turn ago is often still there to be played."""
    seats = table.seats_played(who) if table.in_play else ()
    return reduce(Table.with_hint_noted, seats, table)
