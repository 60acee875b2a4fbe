"""What a game's coach must offer, and the hints that are made from it."""

from collections.abc import Mapping, Sequence
from itertools import islice
from random import Random
from typing import Any, Literal, NamedTuple, Protocol

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

from catamaran.core.contract import View
from catamaran.core.move import Move

BEST_MOVES = 3

Unit = Literal["points", "chances"]
"""Expected final points, or the chance of winning less the chance of losing."""


class Worth(NamedTuple):
    value: float
    win: float | None = None
    draw: float | None = None


class Coach(Protocol):
    """All its answers follow from their arguments alone, so a review can be made in parts."""

    unit: Unit
    tolerances: tuple[float, float, float, float]
    """The most that a move can lose and be graded best, good, a slip or a mistake."""

    def worths(self, view: Any, /) -> Mapping[Move, Worth]:
        """What each legal move is worth to the seat on turn."""

    def reason(self, view: Any, move: Move, /) -> str:
        """What the move does, in a player's words: ``blocks green behind the whales``."""

    def name_move(self, view: Any, move: Move, /) -> str:
        """The move as a player would say it: ``take pink dots``."""

    def place_of(self, view: Any, move: Move, /) -> str | None:
        """The space on the board that the move leads to, if any."""

    def expectations(self, state: Any, /, rough: bool = False) -> Sequence[float]:
        """Each seat's expected result, by what that seat knows; at the end, its result.

        A rough answer is quick enough to ask for every outcome of every draw or roll.
        """


class MoveWorth(TypedDict):
    move: str
    worth: float
    win: float | None
    draw: float | None


class Choice(TypedDict):
    move: str
    name: str
    reason: str
    place: str | None


class Hint(MoveWorth, Choice):
    next: Choice | None
    """The best way to go on, if the same turn has another choice to make."""


class Hints(TypedDict):
    unit: Unit
    best: list[Hint]
    worths: list[MoveWorth]
    """Of every legal move, best first."""


def hints(coach: Coach, view: View) -> Hints:
    ranked = _ranked(coach, view)
    return {
        "unit": coach.unit,
        "best": [
            {**worth, **described(coach, view, move), "next": _follow_up(coach, view, move)}
            for move, worth in islice(ranked.items(), BEST_MOVES)
        ],
        "worths": list(ranked.values()),
    }


def described(coach: Coach, view: View, move: Move) -> Choice:
    name, reason = coach.name_move(view, move), coach.reason(view, move)
    return {"move": str(move), "name": name, "reason": reason, "place": coach.place_of(view, move)}


def _ranked(coach: Coach, view: View) -> dict[Move, MoveWorth]:
    worths = coach.worths(view) if view.moves() else {}
    return {
        move: {"move": str(move), "worth": value, "win": win, "draw": draw}
        for move, (value, win, draw) in sorted(worths.items(), key=lambda item: -item[1].value)
    }


def _follow_up(coach: Coach, view: View, move: Move) -> Choice | None:
    # Any sample will do: the seat's own move shows it nothing new.
    onward = view.sample(Random(0)).play(move).view(view.seat)
    if len(onward.moves()) < 2:
        return None
    return described(coach, onward, next(iter(_ranked(coach, onward))))
