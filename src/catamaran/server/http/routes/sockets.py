"""The sockets: the public one, and the page's."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json

from catamaran.server.http.dependencies import Server, Visitor, profile_of
from catamaran.server.http.errors import refuse_socket
from catamaran.server.http.schemas.bodies import Hello, PageHello
from catamaran.server.http.services import Services
from catamaran.server.http.tables import page_table
from catamaran.server.live.rooms import Subscriber
from catamaran.server.runtime.threads import in_thread_if
from catamaran.server.table import actions, views
from catamaran.server.table.keys import NOBODY, Holder, hashed
from catamaran.server.table.refusals import Refusal, Unusable
from catamaran.server.table.table import Table

SECONDS_TO_SAY_HELLO = 10

H = TypeVar("H", bound=BaseModel)
Update = Callable[[Subscriber], Awaitable[bytes | None]]

router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str, server: Server) -> None:
    async with _accepted(socket):
        hello = await _hello(socket, Hello, '{"token": TOKEN}, with null to watch')
        who = NOBODY if hello.token is None else Holder(hashed(hello.token))
        shown: object = None

        async def update(subscriber: Subscriber) -> bytes | None:
            nonlocal shown
            table = subscriber.room.table
            actions.recognise(table, who)
            if shown == (table.ply, table.seats, table.closed):
                return None  # chat and presence are no part of the public state
            shown = table.ply, table.seats, table.closed
            return await in_thread_if(table.heavy, views.table_state, table, who)

        await _follow(socket, server, table_id, who, update)


@router.websocket("/ui/tables/{table_id}/live")
async def page_live(socket: WebSocket, table_id: str, who: Visitor, server: Server) -> None:
    async with _accepted(socket):
        hello = await _hello(socket, PageHello, '{"ply": NUMBER, "notices": NUMBER}')
        ply, notices = hello.ply, hello.notices
        holders = _holders(await server.tables.recall(table_id))

        async def update(subscriber: Subscriber) -> bytes:
            nonlocal ply, notices, holders
            table = subscriber.room.table
            if holders != (holders := _holders(table)):  # perhaps by a merge of this profile
                server.rooms.identify(subscriber, Holder(profile=await profile_of(socket, server)))
            shown = await page_table(server, table, subscriber.who, ply, notices)
            ply, notices = table.ply, table.notices[-1].number if table.notices else 0
            return to_json(shown)

        await _follow(socket, server, table_id, who, update)


def _holders(table: Table) -> list[Holder]:
    return [table.host, *(seat.holder for seat in table.seats)]


@asynccontextmanager
async def _accepted(socket: WebSocket) -> AsyncIterator[None]:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            yield
        except Refusal as refusal:
            await refuse_socket(socket, refusal)


async def _hello(socket: WebSocket, model: type[H], form: str) -> H:
    try:
        return model.model_validate_json(
            await asyncio.wait_for(_heard(socket), SECONDS_TO_SAY_HELLO)
        )
    except (TimeoutError, ValidationError):
        raise Unusable(f"the first message must be {form}") from None


async def _heard(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    content: str | bytes = message.get("text") or message.get("bytes") or ""
    return content


async def _follow(
    socket: WebSocket, server: Services, table_id: str, who: Holder, update: Update
) -> None:
    """Send updates until the other end goes. A slow reader holds up only this task."""
    with server.rooms.enter(await server.tables.recall(table_id), who) as subscriber:
        await server.tables.get(table_id)  # once in the room, so that no change can slip between
        listening = asyncio.create_task(_listen(socket, server, subscriber))
        try:
            while True:
                await subscriber.woken.wait()
                subscriber.woken.clear()
                if listening.done():
                    return listening.result()
                if (news := await update(subscriber)) is not None:
                    await socket.send_text(news.decode())
        finally:
            listening.cancel()


async def _listen(socket: WebSocket, server: Services, subscriber: Subscriber) -> None:
    """A browser cannot send a real ping, so it sends the word to learn if it is still online."""
    try:
        with suppress(WebSocketDisconnect):
            while True:
                message = await _heard(socket)
                server.requests.spend(socket.scope)
                if message in ("ping", '"ping"'):
                    await socket.send_text("pong")
    finally:
        subscriber.woken.set()
