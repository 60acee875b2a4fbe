"""What the page sends and gets. It holds the variation, so the server stores nothing."""

from typing import Annotated, Any

from pydantic import Field
from typing_extensions import TypedDict

from catamaran.core.coach import Unit
from catamaran.core.contract import Actor
from catamaran.core.review import Decision
from catamaran.server.http.schemas.bodies import LONGEST_TURN, Body, MoveText
from catamaran.server.table.schemas import GameView

LONGEST_LINE = 200  # moves; a whole game of Calico for four


class TryMoves(Body):
    line: Annotated[list[MoveText], Field(max_length=LONGEST_LINE, fail_fast=True)]
    """Every player's moves so far, as the last reply gave them."""
    moves: Annotated[list[MoveText], Field(min_length=1, max_length=LONGEST_TURN)]


class FrameStep(TypedDict):
    ply: int
    actor: Actor
    move: str | None
    """None for a draw that might give a hand away."""


class Frame(TypedDict):
    """The board after a move and the chance that follows, as the seat that tries moves sees it."""

    ply: int
    view: GameView
    actor: Actor
    scores: list[int]
    winners: list[int]
    steps: list[FrameStep]
    log: list[str]
    """The latest that there was to tell."""


class Player(TypedDict):
    name: str
    bot: str | None
    """None for the seat that tries moves."""


class Opening(TypedDict):
    game: str
    options: dict[str, Any]
    players: list[Player]
    seat: int
    turn: int
    frame: Frame
    moves: list[str]


class Verdict(TypedDict):
    unit: Unit
    decision: Decision
    frame: Frame
    """The board as it was before the move."""


class Reply(TypedDict):
    line: list[str]
    frames: list[Frame]
    """The moves that were tried, and then each answer."""
    moves: list[str]
    """What may be tried next. None if the game is over, or the line may grow no longer."""
    ending: str | None
    verdicts: list[Verdict]
    """For each move that had an alternative."""
    original: Verdict | None
    """With the first reply: on the move that the line is an alternative to."""
