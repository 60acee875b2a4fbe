"""Which puzzles a profile has, and how it stands with each."""

import time
from collections.abc import Iterator, Sequence
from itertools import chain
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from sqlalchemy import Row
from typing_extensions import TypedDict

from catamaran.core.puzzles import Difficulty, Puzzle, shipped_puzzles
from catamaran.core.review import COSTLIEST
from catamaran.games import GAMES
from catamaran.server.features.puzzles.schedule import Card
from catamaran.server.features.statistics.grading import is_graded

CLEAR = ("mistake", "blunder")
"""The grades that make a fair puzzle. A slip is too near to a move that would solve it."""


class Mistake(NamedTuple):
    table: str
    ply: int
    game: str
    habit: str | None

    @property
    def id(self) -> str:
        return f"{self.table}-{self.ply}"


class PuzzleInfo(TypedDict):
    id: str
    game: str
    grade: Difficulty | Literal["own"]
    habit: str | None
    status: Literal["new", "missed", "solved"]
    """By the last answer that counted."""
    due_in: float | None
    """Seconds until it comes back: 0 if it is due, and None if it never will."""


def shipped() -> list[Puzzle]:
    """By id, which mixes them: a game's file has all the takes together."""
    return sorted(chain.from_iterable(map(shipped_puzzles, GAMES.values())), key=attrgetter("id"))


def mistakes(results: Sequence[Row[Any]]) -> Iterator[Mistake]:
    """Only each game's costliest, so that a beginner's first game does not swamp the rest."""
    for result in results:
        losses = result.losses if is_graded(result.losses) else []
        for each in sorted(losses, key=lambda each: -each["loss"])[:COSTLIEST]:
            if each["grade"] in CLEAR:
                yield Mistake(result.table_id, each["ply"], result.game, each["habit"])


def info(puzzle: Puzzle | Mistake, card: Card | None) -> PuzzleInfo:
    """An own mistake keeps coming back; a shipped puzzle only until it is solved."""
    own, (box, due_at) = isinstance(puzzle, Mistake), card or Card()
    return {
        "id": puzzle.id,
        "game": puzzle.game if isinstance(puzzle, Mistake) else puzzle.record.game,
        "grade": "own" if isinstance(puzzle, Mistake) else puzzle.grade,
        "habit": puzzle.habit,
        "status": "new" if card is None else "solved" if box else "missed",
        "due_in": max(0.0, due_at - time.time()) if own or not box else None,
    }
