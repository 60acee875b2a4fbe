"""One table's public routes: see docs/http.md."""

import json
import re
import secrets
from collections.abc import Generator
from http import HTTPStatus
from typing import Any, NamedTuple, Self

import httpx
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from catamaran.core.contract import Json
from catamaran.core.errors import BadInput
from catamaran.core.text import printable

TIMEOUT_SECONDS = 30
LARGEST_MESSAGE = 16 * 1024 * 1024
FIRST_REFUSAL_CODE = 4000
LOOPBACK = ("localhost", "127.0.0.1", "::1")

_LINK = re.compile(
    r"(?P<site>https?://[^\s/?#]+(?:/[^\s?#]*?)?)/t/(?P<table>[\w-]+)/?(?:\?[^#]*)?"
    r"#invite=(?P<code>[\w-]+)",
    re.ASCII,
)


class Unavailable(Exception):
    """The server cannot be reached, or cannot answer just now."""


class Refused(BadInput):
    def __init__(self, status: int, detail: object) -> None:
        super().__init__(f"the server says: {printable(str(detail))}")
        self.status = status


class Invite(NamedTuple):
    site: str
    table: str
    code: str

    @classmethod
    def read(cls, link: str) -> Self:
        if not (match := _LINK.fullmatch(link.strip().strip("<>\"'"))):
            raise BadInput(
                'an invite link looks like "http://HOST:PORT/t/TABLE#invite=CODE"; '
                "put all of it in quotes"
            )
        return cls(*match.groups())


class TableApi:
    def __init__(self, invite: Invite) -> None:
        self.invite, self.token = invite, ""
        self.url = f"{invite.site}/api/tables/{invite.table}"
        try:
            self.is_local = httpx.URL(self.url).host in LOOPBACK  # out of any proxy's reach
        except httpx.InvalidURL as error:
            raise BadInput(f"the invite link: {printable(str(error)).lower()}") from None
        self.http = httpx.Client(timeout=TIMEOUT_SECONDS, trust_env=not self.is_local)

    def close(self) -> None:
        self.http.close()

    def join(self, name: str) -> Json:
        body = {"invite": self.invite.code, "name": name, "entropy": secrets.token_hex(16)}
        return self._request("POST", "/join", json=body)

    def table(self) -> Json:
        return self._request("GET", "")

    def seen(self, ply: int) -> Json:
        return self._request("GET", "/seen", params={"ply": ply})

    def play(self, ply: int, move: str) -> Json:
        return self._request("POST", "/moves", json={"ply": ply, "move": move})

    def record(self) -> Json:
        return self._request("GET", "/record")

    def updates(self) -> Generator[Json, None, None]:
        """The table now, and after each change, until the connection fails."""
        address = f"ws{self.url.removeprefix('http')}/live"
        direct: Json = {"proxy": None} if self.is_local else {}
        detail = None
        try:
            with connect(
                address, open_timeout=TIMEOUT_SECONDS, max_size=LARGEST_MESSAGE, **direct
            ) as live:
                live.send(json.dumps({"token": self.token}))
                while True:
                    update = json.loads(live.recv())
                    if not (detail := update.get("detail")):
                        yield update
        except ConnectionClosed as closed:
            if detail and closed.rcvd:
                raise _failure(closed.rcvd.code - FIRST_REFUSAL_CODE, detail) from None
            raise Unavailable("the connection closed") from None
        except (OSError, WebSocketException) as error:
            raise Unavailable(str(error)) from None

    def _request(self, method: str, path: str, **content: Any) -> Json:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        try:
            response = self.http.request(method, self.url + path, headers=headers, **content)
            answer = response.json()
        except httpx.HTTPError as error:
            raise Unavailable(str(error)) from None
        except ValueError:
            answer = None
        if not isinstance(answer, dict):  # a proxy's page, while the server restarts behind it
            raise Unavailable("it does not answer as Catamaran does")
        if not response.is_success:
            raise _failure(response.status_code, answer.get("detail"))
        return answer


def _failure(status: int, detail: object) -> Exception:
    is_temporary = (
        status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR
    )
    return Unavailable(str(detail)) if is_temporary else Refused(status, detail)
