"""The daily quilt. The page says what the date is, since the day is the player's own."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, Literal, cast
from weakref import WeakValueDictionary

from fastapi import APIRouter
from sqlalchemy import Connection, Row
from sqlalchemy.exc import IntegrityError
from typing_extensions import TypedDict

from catamaran.calico.display.wire import CalicoQuilt, CalicoView, quilt_to_json, view_to_json
from catamaran.calico.rules.state import State
from catamaran.core.errors import BadInput
from catamaran.server.features.daily import sql
from catamaran.server.features.daily.quilt import (
    blank_record,
    is_today_somewhere,
    par_moves,
    seed_of,
)
from catamaran.server.http.dependencies import MAKES_A_TABLE, Profile, Server
from catamaran.server.http.feature import Feature
from catamaran.server.http.schemas.answers import TableId
from catamaran.server.http.services import Services
from catamaran.server.live.hooks import Hooks
from catamaran.server.storage import profiles
from catamaran.server.table import creation
from catamaran.server.table.keys import Holder
from catamaran.server.table.seats import UNNAMED, Seat
from catamaran.server.table.table import Settings, Table

SECONDS_FOR_PAR = 600  # the first one on a computer waits for the compiler too
DAYS_LISTED = 14

router = APIRouter(prefix="/ui/daily", tags=["page"])

_par_locks: WeakValueDictionary[date, asyncio.Lock] = WeakValueDictionary()


class DailyResult(TypedDict):
    day: date
    table: str
    score: int
    par: int | None
    hinted: bool


class UnfinishedDaily(TypedDict):
    day: date
    table: str


class Daily(TypedDict):
    status: Literal["new", "playing", "finished", "given up"]
    table: str | None
    view: CalicoView
    """The counted try as it stands, or the set-up before there is one."""
    hinted: bool
    streak: int
    """Days in a row finished, up to this one or the one before."""
    results: list[DailyResult]
    unfinished: list[UnfinishedDaily]
    """Earlier days' tries, which can still be finished."""


class Par(TypedDict):
    score: int
    quilt: CalicoQuilt | None
    """Withheld until the caller's own try is over, as it shows what the bag will bring."""


@router.get("/{day}")
async def show_daily(day: date, profile: Profile, server: Server) -> Daily:
    tried = await _counted_try(server, profile, day)
    table = await server.tables.get(tried.table_id) if tried else _new_table(day, profile, None)
    finished = await server.database.read(lambda c: sql.finished_tries(c, profile, day))
    unfinished = await server.database.read(lambda c: sql.unfinished_tries(c, profile, day))
    return {
        "status": _status(tried, table),
        "table": table.id if tried else None,
        "view": view_to_json(cast(State, table.state).view(None)),
        "hinted": table.took_hints(0),
        "streak": streak((row.day for row in finished), day),
        "results": [_result(row) for row in finished[:DAYS_LISTED]],
        "unfinished": [{"day": row.day, "table": row.table_id} for row in unfinished],
    }


@router.post("/{day}", dependencies=[MAKES_A_TABLE])
async def play_daily(day: date, profile: Profile, server: Server) -> TableId:
    """The counted try, new or under way. Once that is over, the same quilt as practice."""
    name = await server.database.read(lambda c: profiles.name_of(c, profile))
    while (tried := await _counted_try(server, profile, day)) is None:
        with suppress(IntegrityError):  # another tab was first
            await server.tables.add(
                _new_table(day, profile, name),
                also=lambda c, table: sql.add_try(c, profile, day, table.id),
            )
    table = await server.tables.get(tried.table_id)
    if _status(tried, table) != "playing":
        table = await server.tables.add(_new_table(day, profile, name, practice=True))
    return {"id": table.id}


@router.get("/{day}/par")
async def show_par(day: date, profile: Profile, server: Server) -> Par:
    tried = await _counted_try(server, profile, day)
    par = await _par(server, day)
    if not tried or _status(tried, await server.tables.get(tried.table_id)) == "playing":
        return {"score": par.score, "quilt": None}
    state = cast(State, blank_record(day).extended(par.moves).state)
    return {"score": par.score, "quilt": quilt_to_json(state.quilts[0])}


def streak(days: Iterable[date], today: date) -> int:
    """A streak is not broken until the day has passed."""
    played = set(days)
    last = today if today in played else today - timedelta(days=1)
    length = 0
    while last - timedelta(days=length) in played:
        length += 1
    return length


async def _counted_try(server: Services, profile: str, day: date) -> Row[Any] | None:
    """A day is open while it is today somewhere, and after that to those who began it."""
    tried = await server.database.read(lambda c: sql.find_try(c, profile, day))
    if tried is None and not is_today_somewhere(day):
        raise BadInput(f"it is not {day} anywhere; check the clock of this device")
    return tried


def _result(row: Row[Any]) -> DailyResult:
    return {
        "day": row.day,
        "table": row.table_id,
        "score": row.score,
        "par": row.par,
        "hinted": row.hinted,
    }


def _status(
    tried: Row[Any] | None, table: Table
) -> Literal["new", "playing", "finished", "given up"]:
    if tried is None:
        return "new"
    if tried.score is not None:
        return "finished"
    return "playing" if table.in_play else "given up"


def _new_table(day: date, profile: str, name: str | None, practice: bool = False) -> Table:
    who = Holder(profile=profile)
    settings = Settings(betting=False, practice=practice, tag=f"daily {day}")
    seats = [Seat(name or UNNAMED, holder=who)]
    return creation.new_table(blank_record(day), seats, who, settings, seed_of(day))


async def _par(server: Services, day: date) -> Row[Any]:
    """Stored, so that it is worked out once and a stronger master never changes an old par."""
    async with _par_locks.setdefault(day, asyncio.Lock()):
        while (par := await server.database.read(lambda c: sql.find_par(c, day))) is None:
            await _work_out_par(server, day)
    return par


async def _work_out_par(server: Services, day: date) -> None:
    moves = await server.pool.run(par_moves, day, seconds=SECONDS_FOR_PAR)
    [score] = blank_record(day).extended(moves).state.scores
    with suppress(IntegrityError):  # another process was first
        await server.database.write(lambda c: sql.add_par(c, day, score, moves))


def _store_score(connection: Connection, table: Table) -> None:
    if table.settings.tag and table.seats[0].bot is None:
        sql.set_score(connection, table.id, table.state.scores[0])


def _warnings(connection: Connection, before: Table, after: Table, _: str) -> Iterator[str]:
    if before.in_play and sql.is_counted(connection, before.id):
        yield "This spends your one counted try at this daily quilt, and it gets no score."


feature = Feature(router, Hooks(on_finish=_store_score, on_merge=sql.merge, warnings=_warnings))
