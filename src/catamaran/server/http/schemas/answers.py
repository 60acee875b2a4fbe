"""What the public routes answer."""

from typing import Any, NotRequired

from typing_extensions import TypedDict

from catamaran.core.contract import Actor
from catamaran.server.http.schemas.views import GameView


class Problem(TypedDict):
    detail: str


class Health(TypedDict):
    status: str


class Created(TypedDict):
    id: str
    token: str
    invite: str
    commitment: str | None


class Joined(TypedDict):
    token: str
    seat: int
    commitment: str | None


class TableState(TypedDict):
    id: str
    game: str
    players: list[str]
    commitment: str | None
    ply: int
    seat: int | None
    waiting: int
    actor: Actor
    moves: list[str]
    view: GameView
    scores: list[int]
    winners: list[int]
    over: bool


class Proof(TypedDict):
    commitment: str
    seed: str
    entropy: list[str]


class GameRecord(TypedDict):
    format: int
    game: str
    options: dict[str, Any]
    players: list[str]
    moves: list[str]
    fairness: NotRequired[Proof]
