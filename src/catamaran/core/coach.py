"""What a game's coach must offer, and the hints that are made from it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any, Literal, NamedTuple, Protocol, TypeVar, cast, runtime_checkable

from typing_extensions import TypedDict  # Pydantic needs this one before Python 3.12

from catamaran.core.contract import View
from catamaran.core.move import Move

BEST_MOVES = 3
NOTHING_BETTER = "No move is better."
NEARLY_BEST = "As good as the best move, near enough."

AnyView = TypeVar("AnyView", bound=View)
Unit = Literal["points", "chances"]
"""Expected final points, or the chance of winning less the chance of losing."""


class Worth(NamedTuple):
    value: float
    win: float | None = None
    draw: float | None = None


class Evaluation(NamedTuple):
    move: Move
    worth: float


@dataclass(frozen=True)
class Forecast:
    """Where a seat's final score will come from."""

    total: float
    points: dict[str, float]
    """By source; they sum to the total."""
    chances: dict[str, float]


class Explanation(TypedDict):
    why: str
    """What a move costs and how, in whole sentences."""
    costs: dict[str, float]
    """Its loss, split over the forecast's sources; empty in a game that has none."""


class Coach(Protocol):
    """All its answers follow from their arguments alone, so a review can be made in parts."""

    unit: Unit
    tolerances: tuple[float, float, float, float]
    """The most that a move can lose and be graded best, good, a slip or a mistake."""

    def worths(
        self, view: Any, /, effort: int = 1, among: Collection[Move] | None = None
    ) -> Mapping[Move, Worth]:
        """What each legal move is worth to the seat on turn. ``effort`` multiplies the search.

        Given ``among``, it may save time by leaving out all but those moves and the best.
        """

    def explain(self, view: Any, move: Move, best: Move, loss: float, /) -> Explanation:
        """Why the move is worth so much less than the best. The loss may be 0."""

    def habit(self, view: Any, move: Move, best: Move, costs: Mapping[str, float], /) -> str | None:
        """The key, in the game's ``habits``, of the one behind a costly move, if it can tell."""

    def forecast(self, view: Any, move: Move | None = None, /) -> Forecast | None:
        """For the view's seat at any moment, or after its move; None if there is none to make."""

    def reason(self, view: Any, move: Move, /) -> str:
        """What the move does, in a player's words: ``blocks green behind the whales``."""

    def name_move(self, view: Any, move: Move, /) -> str:
        """The move as a player would say it: ``take pink dots``."""

    def place_of(self, view: Any, move: Move, /) -> str | None:
        """The space on the board that the move leads to, if any."""

    def expectations(self, state: Any, /) -> Sequence[float]:
        """Each seat's expected result, by what that seat knows; at the end, its result."""


@runtime_checkable
class CountsBonuses(Protocol):
    """A coach whose worths may count more than the score, as for passing a scenario."""

    def points_by_move(self, view: Any, /) -> Mapping[Move, float]: ...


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
    why: str
    """How it compares with the best move, or the best with the next."""
    forecast: Forecast | None
    next: Choice | None
    """The best way to go on, if the same turn has another choice to make."""


class Hints(TypedDict):
    unit: Unit
    best: list[Hint]
    worths: list[MoveWorth]
    """Of every legal move, best first."""


def evaluations(coach: Coach, view: View) -> list[Evaluation]:
    ranked = _ranked(coach, view)
    if ranked and isinstance(coach, CountsBonuses):
        points = coach.points_by_move(view)
        return [Evaluation(move, points[move]) for move in ranked]
    return [Evaluation(move, each["worth"]) for move, each in ranked.items()]


def hints(coach: Coach, view: View) -> Hints:
    ranked = _ranked(coach, view)
    return {
        "unit": coach.unit,
        "best": [
            {
                **worth,
                **described(coach, view, move),
                "why": _standing(coach, view, move, ranked),
                "forecast": coach.forecast(view, move),
                "next": _follow_up(coach, view, move),
            }
            for move, worth in islice(ranked.items(), BEST_MOVES)
        ],
        "worths": list(ranked.values()),
    }


def _standing(coach: Coach, view: View, move: Move, ranked: Mapping[Move, MoveWorth]) -> str:
    best, *others = ranked
    if not others:
        return "The only move."
    gap = ranked[best]["worth"] - ranked[others[0] if move == best else move]["worth"]
    if move != best:
        return coach.explain(view, move, best, gap)["why"]
    level, close, *_ = coach.tolerances
    if gap <= level:
        return "The next move is as good, near enough."
    return "A little better than the next move." if gap <= close else "Clearly the best move."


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
    onward = view_after(view, move)
    if len(onward.moves()) < 2:
        return None
    worths = coach.worths(onward, among=())
    return described(coach, onward, max(worths, key=lambda each: worths[each].value))


def view_after(view: AnyView, move: Move) -> AnyView:
    """Raises IllegalMove. Any sample will do: the seat's own move shows it nothing new."""
    return cast(AnyView, view.sample(Random(0)).play(move).view(view.seat))
