"""The page's routes for making a table and playing at it."""

from dataclasses import replace

from fastapi import APIRouter, Response

from catamaran.server.http.dependencies import (
    MAKES_A_TABLE,
    AtTable,
    Count,
    Profile,
    Server,
    Visitor,
    answer,
)
from catamaran.server.http.schemas.answers import TableId
from catamaran.server.http.schemas.bodies import Chat, NewTable, PlayTurn, Retry
from catamaran.server.http.tables import page_table, requested_table
from catamaran.server.runtime.threads import in_thread
from catamaran.server.storage import profiles, tables
from catamaran.server.table import actions, creation
from catamaran.server.table.keys import Holder, new_id
from catamaran.server.table.refusals import Conflict, Forbidden
from catamaran.server.table.schemas import PageTable
from catamaran.server.table.table import Table

router = APIRouter(prefix="/ui/tables", tags=["page"])


@router.post("/{table_id}/moves", response_model=PageTable)
async def play_turn(table_id: str, body: PlayTurn, who: Visitor, server: Server) -> Response:
    table = await server.tables.change(
        table_id, lambda table: actions.play(table, who, body.ply, body.moves)
    )
    return answer(await page_table(server, table, who, body.ply))


@router.get("/{table_id}", response_model=PageTable)
async def show_table(
    visit: AtTable, server: Server, ply: Count = 0, notices: Count = 0
) -> Response:
    return answer(await page_table(server, visit.table, visit.who, ply, notices))


@router.post("", status_code=201, dependencies=[MAKES_A_TABLE])
async def start_table(body: NewTable, who: Visitor, server: Server) -> TableId:
    table = await server.tables.add(await requested_table(body, who))
    return {"id": table.id}


@router.post("/{table_id}/chat", status_code=204)
async def chat(table_id: str, body: Chat, profile: Profile, server: Server) -> None:
    name = await server.database.read(lambda connection: profiles.name_of(connection, profile))
    who = Holder(profile=profile)
    await server.tables.change(table_id, lambda table: actions.say(table, who, name, body.text))


@router.post("/{table_id}/rematch", dependencies=[MAKES_A_TABLE])
async def rematch(table_id: str, who: Visitor, server: Server) -> TableId:
    """The first to ask makes it, and the others are given the same one."""
    fresh = new_id()

    def offer(table: Table) -> Table:
        if not (table.seats_held(who) or table.host.matches(who)):
            raise Forbidden("only the players can ask for a rematch")
        if not table.over:
            raise Conflict("the game is not over yet")
        return table if table.successor else replace(table, successor=fresh)

    table = await server.tables.change(
        table_id, offer, lambda c, table: tables.add(c, creation.rematch(table, who, fresh))
    )
    return {"id": (await server.tables.get(table.successor or fresh)).id}


@router.post("/{table_id}/undo", dependencies=[MAKES_A_TABLE])
async def undo(visit: AtTable, server: Server) -> TableId:
    """The old table closes, or the practice table would be a way to look into its hands."""
    seen, who = visit
    practice = await in_thread(creation.undone, seen, who, heavy=seen.heavy)

    def close(table: Table) -> Table:
        if table.closed or table.over:
            raise Conflict("the game has moved on")
        return replace(actions.close(table), successor=practice.id)

    await server.tables.change(seen.id, close, lambda c, _: tables.add(c, practice))
    return {"id": (await server.tables.get(practice.id)).id}


@router.post("/{table_id}/retry", dependencies=[MAKES_A_TABLE])
async def retry(body: Retry, visit: AtTable, server: Server) -> TableId:
    table, who = visit
    again = await in_thread(creation.retry, table, body.ply, who, heavy=table.heavy)
    return {"id": (await server.tables.add(again)).id}
