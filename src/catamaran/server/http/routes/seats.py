"""The page's routes for coming and going."""

from fastapi import APIRouter, Request, Response

from catamaran.server.http.addresses import links
from catamaran.server.http.dependencies import AtTable, Server, Visitor, answer
from catamaran.server.http.schemas.answers import Links
from catamaran.server.http.schemas.bodies import Accept, Claim, Join, SeatBot
from catamaran.server.http.tables import page_table
from catamaran.server.table import actions
from catamaran.server.table.keys import hashed, new_key
from catamaran.server.table.refusals import Forbidden
from catamaran.server.table.schemas import PageTable

router = APIRouter(prefix="/ui/tables/{table_id}", tags=["page"])


@router.get("/invite")
async def invite_links(visit: AtTable, request: Request, server: Server) -> Links:
    table, who = visit
    if not (table.host.matches(who) or table.seats_held(who)):
        raise Forbidden("only the host and the players can invite")
    return links(server.config, str(request.base_url), f"/t/{table.id}#invite={table.invite}")


@router.get("/watch")
async def watch_links(visit: AtTable, request: Request, server: Server) -> Links:
    return links(server.config, str(request.base_url), f"/t/{visit.table.id}")


@router.post("/join", response_model=PageTable)
async def sit_down(table_id: str, body: Join, who: Visitor, server: Server) -> Response:
    table = await server.tables.change(
        table_id, lambda table: actions.join(table, who, body.invite, body.name, body.entropy)
    )
    return answer(await page_table(server, table, who))


@router.post("/accept", status_code=204)
async def accept_rematch(table_id: str, body: Accept, who: Visitor, server: Server) -> None:
    await server.tables.change(table_id, lambda table: actions.accept(table, who, body.entropy))


@router.post("/seats/{seat}/bot", status_code=204)
async def seat_bot(table_id: str, seat: int, body: SeatBot, who: Visitor, server: Server) -> None:
    present = server.rooms.presence(table_id).seats
    await server.tables.change(
        table_id, lambda table: actions.seat_bot(table, who, seat, body.bot, present)
    )


@router.post("/leave", status_code=204)
async def leave(table_id: str, who: Visitor, server: Server) -> None:
    await server.tables.change(table_id, lambda table: actions.leave(table, who))


@router.post("/return", status_code=204)
async def come_back(table_id: str, who: Visitor, server: Server) -> None:
    await server.tables.change(table_id, lambda table: actions.come_back(table, who))


@router.delete("", status_code=204)
async def forget_table(table_id: str, who: Visitor, server: Server) -> None:
    await server.tables.change(table_id, lambda table: actions.forget(table, who))


@router.post("/link")
async def personal_links(table_id: str, who: Visitor, request: Request, server: Server) -> Links:
    token = new_key()
    await server.tables.change(table_id, lambda table: actions.link(table, who, hashed(token)))
    return links(server.config, str(request.base_url), f"/t/{table_id}#seat={token}")


@router.post("/seats/{seat}/link")
async def reissue_links(
    table_id: str, seat: int, who: Visitor, request: Request, server: Server
) -> Links:
    token = new_key()
    await server.tables.change(
        table_id, lambda table: actions.reissue(table, who, seat, hashed(token))
    )
    return links(server.config, str(request.base_url), f"/t/{table_id}#seat={token}")


@router.post("/claim", response_model=PageTable)
async def claim_seat(table_id: str, body: Claim, who: Visitor, server: Server) -> Response:
    table = await server.tables.change(
        table_id, lambda table: actions.claim(table, who, hashed(body.code))
    )
    return answer(await page_table(server, table, who))
