"""What the page's own routes answer. Times are seconds since 1970."""

from typing import Any, Literal

from typing_extensions import TypedDict

from catamaran.core.contract import Actor
from catamaran.server.http.schemas.answers import Proof, TableState
from catamaran.server.http.schemas.views import GameView


class GameInfo(TypedDict):
    name: str
    title: str
    bots: list[str]
    has_secrets: bool


class Address(TypedDict):
    """Where others can open this server, and who they can be."""

    url: str
    reach: Literal["network", "internet"]


class Site(TypedDict):
    games: list[GameInfo]
    addresses: list[Address]
    """Empty when only this computer can reach the server."""


class ProfileInfo(TypedDict):
    name: str | None


class Link(TypedDict):
    url: str
    reach: Literal["computer", "network", "internet"]
    qr: list[str]
    """The QR code's rows without its margin, with "1" for a dark square."""


class Links(TypedDict):
    """One link for each of the server's addresses, the widest reach first."""

    links: list[Link]


class TableId(TypedDict):
    id: str


class SeatInfo(TypedDict):
    name: str
    kind: Literal["person", "bot", "open", "invited", "left"]
    """``invited`` has yet to accept a rematch; ``left`` is a person for whom a bot plays."""
    bot: str | None
    yours: bool
    connected: bool
    wins: int
    """Over this table and those that it is a rematch of."""


class NoticeInfo(TypedDict):
    number: int
    ply: int
    kind: str
    """``chat``, ``table`` for comings and goings, or a feature's own."""
    seat: int | None
    name: str | None
    text: str
    at: float


class StepInfo(TypedDict):
    """One move, and the table after it."""

    ply: int
    """The move's index: after it, the table is at ``ply + 1``."""
    actor: Actor
    move: str | None
    """None for a draw that might give a hand away."""
    log: list[str]
    scores: list[int]
    view: GameView | None
    """None while chance has yet to finish, and when too much was missed to be worth showing."""


class PageTable(TableState):
    version: int
    """Grows with each stored change: drop an update older than the one shown."""
    options: dict[str, Any]
    seats: list[SeatInfo]
    host: bool
    watchers: int
    practice: bool
    betting: bool
    hints: bool
    real_dice: bool
    tag: str | None
    clock: int | None
    seconds_left: float | None
    preparing: bool
    """The acting bot is waiting for its engine to be compiled or its course to be solved."""
    can_undo: bool
    rematch: str | None
    closed: bool
    replaced_by: str | None
    """The practice table that an Undo made from this one."""
    steps: list[StepInfo]
    notices: list[NoticeInfo]


class TableSummary(TypedDict):
    id: str
    game: str
    players: list[str]
    yours: list[int]
    your_turn: bool
    waiting: int
    ply: int
    scores: list[int]
    winners: list[int]
    over: bool
    practice: bool
    tag: str | None
    changed_at: float


class TableList(TypedDict):
    tables: list[TableSummary]
    more: bool


class Replay(TypedDict):
    id: str
    game: str
    players: list[str]
    seat: int | None
    plies: int
    opening: GameView
    """The table before the first of ``steps``."""
    opening_scores: list[int]
    options: dict[str, Any]
    steps: list[StepInfo]


class Draw(TypedDict):
    ply: int
    label: str
    outcomes: list[str]
    move: str


class DiceProof(TypedDict):
    """All that the page needs to check a finished game's dice without knowing its rules."""

    fairness: Proof
    draws: list[Draw]
