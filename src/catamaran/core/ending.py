"""How a game ended, in the same words wherever it is told."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Self

from catamaran.core.contract import Position
from catamaran.core.text import listed

Outcome = Literal["won", "shared", "drawn", "lost", "passed", "failed", "finished"]
"""For one seat. A win is shared by some seats, and drawn by all. A solo game is only finished."""

SCENARIO = "scenario"


class Ending(NamedTuple):
    scores: Sequence[int]
    winners: Sequence[int]
    scenario: int | None = None

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls(position.scores, position.winners, getattr(position.options, SCENARIO, None))

    def outcome(self, seat: int) -> Outcome:
        if self.scenario:
            return "passed" if seat in self.winners else "failed"
        if len(self.scores) == 1:
            return "finished"
        if len(self.winners) in (0, len(self.scores)):
            return "drawn"
        if seat not in self.winners:
            return "lost"
        return "won" if len(self.winners) == 1 else "shared"

    def headline(self, names: Sequence[str], reader: int | None = None) -> str:
        """Such as ``Ann wins``. The reader's own seat is ``You``."""
        winners = listed(names[seat] for seat in self.winners)
        others = listed(names[seat] for seat in self.winners if seat != reader)
        reader_won, several = reader in self.winners, len(self.winners) > 1
        match self.outcome(self.winners[0] if self.winners else 0):
            case "finished":
                return "Finished"
            case "drawn":
                return "A draw"
            case "won":
                return "You win" if reader_won else f"{winners} wins"
            case "shared" if reader_won:
                return f"You share the win with {others}"
            case "shared":
                return f"{winners} share the win"
            case "passed" if reader_won and several:
                return f"You pass scenario {self.scenario}, along with {others}"
            case "passed" if reader_won:
                return f"You pass scenario {self.scenario}"
            case "passed" if several:
                return f"{winners} pass scenario {self.scenario}"
            case "passed":
                return f"{winners} passes scenario {self.scenario}"
        if len(self.scores) == 1:
            return f"Scenario {self.scenario} not passed"
        return f"Nobody passes scenario {self.scenario}"

    def score_line(self) -> str:
        """The highest first, as the headline names the winner first."""
        return "\N{EN DASH}".join(map(str, sorted(self.scores, reverse=True)))
