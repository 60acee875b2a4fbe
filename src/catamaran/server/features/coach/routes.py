"""Who may have a hint or a review, and when."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from catamaran.core.coach import Hints
from catamaran.core.review import Moment, Review
from catamaran.server.features.coach import worker
from catamaran.server.http.dependencies import AtTable, Count, Server
from catamaran.server.http.feature import Feature
from catamaran.server.runtime.cache import Cache
from catamaran.server.table import history
from catamaran.server.table.keys import Holder
from catamaran.server.table.refusals import Conflict, Forbidden, Unusable
from catamaran.server.table.table import Table

LONGEST_REVIEW = 3_000
REVIEWS_KEPT = 32
SECONDS_A_JOB = 300  # the first one may wait for the compiler

router = APIRouter(prefix="/ui/tables/{table_id}", tags=["page"])
feature = Feature(router)

# A review follows from the record alone, so one that is forgotten is only made again.
_reviews: Cache[str, list[Moment]] = Cache(REVIEWS_KEPT)


class ReviewProgress(TypedDict):
    done: int
    due: int
    review: Review | None


@router.post("/hint")
async def give_hint(visit: AtTable, ply: Count, server: Server) -> Hints:
    seat = _seat_to_help(visit.table, visit.who, ply)
    record = visit.table.record.to_json()
    found = await server.pool.run_urgent(worker.hints_for, record, seat, seconds=SECONDS_A_JOB)
    await server.tables.change(
        visit.table.id, lambda table: _with_hint_noted(table, visit.who, ply)
    )
    return found


def _seat_to_help(table: Table, who: Holder, ply: int) -> int:
    if table.has_others(who) and not table.settings.hints:
        raise Forbidden("this table was made without hints")
    if ply != table.ply:
        raise Conflict("the game has moved on")
    seat = table.state.actor
    if not (table.in_play and isinstance(seat, int) and seat in table.seats_played(who)):
        raise Forbidden("hints are for the player whose turn it is")
    return seat


def _with_hint_noted(table: Table, who: Holder, ply: int) -> Table:
    seat = _seat_to_help(table, who, ply)
    if any(notice.kind == "hint" and notice.ply == ply for notice in table.notices):
        return table
    return table.with_notice(f"{table.names[seat]} takes a hint.", "hint", seat)


@router.post("/review")
async def advance_review(visit: AtTable, server: Server) -> ReviewProgress:
    """Each call takes the review a little further, so that the page can show its progress."""
    table = visit.table
    if not table.over and table.has_others(visit.who) and not table.settings.hints:
        raise Forbidden("this table was made without hints; the review opens when the game is over")
    if table.ply > LONGEST_REVIEW:
        raise Unusable(
            f"the page reviews up to {LONGEST_REVIEW:,} moves; "
            "save the record, and use catamaran review"
        )
    record = history.record(table, visit.who)
    so_far = _reviews.get(table.id) or []
    found, due, review = await server.pool.run(
        worker.review_further, record, so_far, seconds=SECONDS_A_JOB
    )
    _reviews.put(table.id, found)
    return {"done": len(found), "due": due, "review": review}
