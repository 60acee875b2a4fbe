"""Whether a course favours a seat, by racing equal hard bots on it."""

from dataclasses import dataclass
from typing import Final

from catamaran.becalmed.coach.odds import MOST_RACES, draw_chance, margin, shares
from catamaran.becalmed.courses.course import COLOURS, Colour, Course
from catamaran.becalmed.rules.options import FEWEST_PLAYERS, MOST_PLAYERS, Options
from catamaran.becalmed.rules.state import State
from catamaran.core.contract import Json
from catamaran.core.options import whole_number
from catamaran.core.text import listed

RACES: Final = 100_000
SEED: Final = 1
WORK_PER_RACE: Final = 4_000
"""A little over what Atlantic needs. A longer course runs fewer races, in much the same time."""
FAIR_WITHIN: Final = 0.02


@dataclass(frozen=True, slots=True)
class SeatBalance:
    yachts: tuple[Colour, ...]
    shares: tuple[float, ...]
    """Of the wins, by seat, with a draw split equally."""
    draws: float
    rounds: float
    """The mean length of a race."""
    races: int

    @property
    def margin(self) -> float:
        """The widest 95% margin of error among the shares."""
        return max(margin(share, self.races) for share in self.shares)

    @property
    def is_fair(self) -> bool:
        return not self._beyond(FAIR_WITHIN)

    @property
    def in_words(self) -> str:
        if self.is_fair:
            return "Fair: every seat is within two points of an equal share."
        if not self._beyond(FAIR_WITHIN + self.margin):
            return "Too close to call: a seat is about two points from an equal share."
        gaps = [
            f"{self.yachts[seat]} is {gap * 100:.1f} points over"
            if gap > 0
            else f"{self.yachts[seat]} is {-gap * 100:.1f} points under"
            for seat, gap in self._beyond(FAIR_WITHIN).items()
        ]
        return f"Unfair: {listed(gaps)} an equal share."

    def _beyond(self, limit: float) -> dict[int, float]:
        gaps = (share - 1 / len(self.shares) for share in self.shares)
        return {seat: gap for seat, gap in enumerate(gaps) if abs(gap) > limit}

    def to_json(self) -> Json:
        return {
            "players": len(self.shares),
            "yachts": list(self.yachts),
            "shares": list(self.shares),
            "draws": self.draws,
            "rounds": self.rounds,
            "races": self.races,
            "margin": self.margin,
            "fair": self.is_fair,
        }


def fullest_options(course: Course) -> Options:
    """Four players if there are lanes for them, else two."""
    players = MOST_PLAYERS if len(course.lanes) == len(COLOURS) else FEWEST_PLAYERS
    return Options.from_json({"course": course, "players": players})


def measure(options: Options, races: int = RACES, seed: int = SEED) -> SeatBalance:
    """Takes a second or two on any course, once compiled, and needs no solver."""
    whole_number("races", races, 1, MOST_RACES)

    from catamaran.becalmed.engine.interface import FEWEST_TURNS, engine_for

    start, policies = State.begin(options), [FEWEST_TURNS] * options.players
    tally = engine_for(options).simulate(start, policies, races, seed, races * WORK_PER_RACE)
    return SeatBalance(
        yachts=options.colours,
        shares=shares(tally.endings, options.players),
        draws=draw_chance(tally.endings),
        rounds=tally.total_rounds / tally.races,
        races=tally.races,
    )
