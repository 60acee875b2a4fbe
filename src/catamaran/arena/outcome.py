"""How one game ended."""

from typing import Literal, NamedTuple

Fault = Literal["error", "illegal", "time", "crash"]


class Forfeit(NamedTuple):
    seat: int
    ply: int
    fault: Fault
    reason: str
    """One line, to follow the bot's name."""
    traceback: str


class Clock(NamedTuple):
    """The time that one seat took."""

    moves: int = 0
    seconds: float = 0.0
    longest: float = 0.0

    def plus(self, other: "Clock") -> "Clock":
        longest = max(self.longest, other.longest)
        return Clock(self.moves + other.moves, self.seconds + other.seconds, longest)


class Outcome(NamedTuple):
    number: int
    seed: int
    bots: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    """After a forfeit, every other seat."""
    clocks: tuple[Clock, ...]
    forfeit: Forfeit | None = None
    record: str | None = None
    """As JSON, if it is to be kept."""
    seconds: float = 0.0
    """For the whole game; 0 if its worker died."""

    def share(self, seat: int) -> float:
        return 1 / len(self.winners) if seat in self.winners else 0.0
