"""The puzzles that come with each game. tools/find_puzzles.py finds and writes them."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from catamaran.core.contract import Game
from catamaran.core.record import Record

Difficulty = Literal["easy", "medium", "hard"]


@dataclass(frozen=True)
class Puzzle:
    """A position in which one move is clearly best, and a tempting one clearly is not."""

    id: str
    """It follows from the position, so a player's progress outlasts a new search."""
    grade: Difficulty
    habit: str | None
    """The key of the habit behind the tempting move."""
    best: str
    tempting: str
    why: str
    """What the tempting move costs."""
    record: Record
    """It ends at the decision. It holds every hand, so show only the view of the seat on turn."""

    def to_line(self) -> str:
        data = vars(self) | {"record": self.record.to_json()}
        return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def puzzles_file(rules: Game) -> Path:
    return Path(__file__).parents[1] / rules.name / "coach" / "puzzles.jsonl"


@cache
def shipped_puzzles(rules: Game) -> tuple[Puzzle, ...]:
    """Easiest first."""
    path = puzzles_file(rules)
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return tuple(
        Puzzle(**data | {"record": Record.from_json(data["record"], {rules.name: rules})})
        for data in map(json.loads, lines)
    )
