"""What a game must offer. The terminal, server, arena and environments know nothing more."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from numbers import Integral
from random import Random
from typing import TYPE_CHECKING, Any, Final, Literal, Protocol, Self, runtime_checkable

from catamaran.core.errors import BadInput
from catamaran.core.move import Move

if TYPE_CHECKING:
    from rich.console import RenderableType

    from catamaran.core.chance import Lot
    from catamaran.core.coach import Coach
    from catamaran.core.options import Flag

CHANCE: Final = "chance"

Actor = int | Literal["chance"] | None
Json = dict[str, Any]


class Options(Protocol):
    """A game's set-up, checked."""

    @property
    def players(self) -> int: ...

    def to_json(self) -> Json:
        """Every option spelt out, such that ``Game.new`` takes it back."""


class Position(Protocol):
    """What everyone at the table knows."""

    @property
    def options(self) -> Options: ...

    @property
    def actor(self) -> Actor:
        """A seat from 0, ``"chance"``, or None when the game is over."""

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""


class State(Position, Protocol):
    """A moment of a game: an immutable value that holds no future."""

    def moves(self) -> Sequence[Move]:
        """The legal moves, chance's too, always in the same order."""

    def chances(self) -> Mapping[Move, float]:
        """Each move's probability while chance acts, else empty."""

    def play(self, move: str) -> Self:
        """The state after a move or its text. Raises IllegalMove, saying why."""

    def view(self, seat: int | None) -> View:
        """What that seat may know; None for a spectator."""


class View(Position, Protocol):
    """What one seat may know."""

    @property
    def seat(self) -> int | None: ...

    def moves(self) -> Sequence[Move]:
        """The seat's legal moves: none off its turn."""

    def sample(self, rng: Random) -> State:
        """A state that fits this view."""

    def to_json(self) -> Mapping[str, Any]:
        """Plain data: all that a page needs to draw the table and preview each move."""


class Bot(Protocol):
    def choose(self, view: Any, rng: Random, /) -> str:
        """One of ``view.moves()``, or its text."""


@runtime_checkable
class WarmsUp(Protocol):
    """A bot whose first move would otherwise wait for a compiler or a solver."""

    def warm_up(self, view: Any, /) -> None:
        """Do that work now. Quick when it is already done or cached."""


class Game(Protocol):
    """What shared code asks of a game, so that it never has to test a game's name.

    States and views are typed loosely here because each game takes only its own.
    """

    @property
    def name(self) -> str: ...

    @property
    def title(self) -> str: ...

    @property
    def has_secrets(self) -> bool:
        """Whether the record of an unfinished game would give a hand away."""

    @property
    def levels(self) -> Sequence[str]:
        """Its built-in bots, weakest first."""

    @property
    def flags(self) -> Sequence[Flag]:
        """The options, as a command line takes them."""

    @property
    def move_help(self) -> str:
        """How to type moves."""

    @property
    def view_schema(self) -> type:
        """The TypedDict that ``View.to_json`` gives. The page's types are made from it."""

    def new(self, options: Mapping[str, Any], /) -> State:
        """The first state. Options are plain data, and never name a file to be opened."""

    def read_move(self, state: Any, text: str, /) -> Move:
        """The move that a person meant, legal or not. Raises IllegalMove if it is none."""

    def lot(self, state: Any, /) -> Lot:
        """What chance is about to draw from."""

    def same_turn(self, before: Any, after: Any, /) -> bool:
        """Whether a turn goes on. Its seat may also act next because a rival misses theirs."""

    def bot(self, level: str, /) -> Bot:
        """A built-in bot. Raises InvalidOptions for a level that the game lacks."""

    def coach(self) -> Coach: ...

    def narrate(
        self, before: Any, move: Move, after: Any, names: Sequence[str], seat: int | None, /
    ) -> list[str]:
        """Sentences for the log that ``seat`` reads; often none."""

    def draw(self, view: Any, names: Sequence[str], /) -> RenderableType:
        """The table, for a terminal."""

    def picture(self, view: Any, names: Sequence[str], /) -> str:
        """The table, as an SVG document."""


def check_seat(seat: object, players: int) -> None:
    """For ``State.view``: a negative index would otherwise show somebody else's hand."""
    if seat is not None and not (isinstance(seat, Integral) and 0 <= int(seat) < players):
        raise BadInput(f"there is no seat {seat!r}: use 0 to {players - 1}, or None to watch")
