"""Whether a course favours a seat, by racing equal hard bots on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from catamaran.becalmed.coach.odds import MOST_RACES, draw_chance, margin, shares
from catamaran.becalmed.courses.course import COLOURS, Colour, Course
from catamaran.becalmed.rules.options import TWO_EACH, Options
from catamaran.becalmed.rules.state import State
from catamaran.core.contract import Json
from catamaran.core.options import whole_number
from catamaran.core.text import listed

RACES: Final = 100_000
SEED: Final = 1
WORK_PER_RACE: Final = 4_000
"""A little over what Atlantic needs. A longer course runs fewer races, in much the same time."""
FAIR_WITHIN: Final = 0.02

FLEETS: Final[dict[str, tuple[Json, tuple[Colour, ...]]]] = {
    "four players": ({"players": 4}, COLOURS),
    "red against green": ({}, COLOURS[:2]),
    "blue against yellow": ({"yachts": "blue-yellow"}, COLOURS[2:]),
    "two yachts each": ({"yachts": TWO_EACH}, COLOURS),
    "three players": ({"players": 3}, COLOURS[:3]),
}
"""Every way to race: its options, and the lanes that it needs."""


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
    def seats(self) -> list[tuple[Colour, ...]]:
        """The yachts of each."""
        players = len(self.shares)
        return [self.yachts[seat::players] for seat in range(players)]

    @property
    def is_fair(self) -> bool:
        return not self._beyond(FAIR_WITHIN)

    @property
    def is_surely_unfair(self) -> bool:
        return bool(self._beyond(FAIR_WITHIN + self.margin))

    @property
    def in_words(self) -> str:
        if self.is_fair:
            return "Fair: every seat is within two points of an equal share."
        if not self.is_surely_unfair:
            return "Too close to call: a seat is about two points from an equal share."
        names = [" with ".join(yachts) for yachts in self.seats]
        gaps = [
            f"{names[seat]} is {gap * 100:.1f} points over"
            if gap > 0
            else f"{names[seat]} is {-gap * 100:.1f} points under"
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


def measure_fleets(
    course: Course, races: int = RACES, seed: int = SEED, players: int | None = None
) -> dict[str, SeatBalance]:
    """Every fleet that the course has lanes for, by name; or only those of so many players."""
    if players is not None:
        Options.from_json({"course": course, "players": players})  # says why there are none
    fleets = {
        name: Options.from_json({"course": course, **options})
        for name, (options, lanes) in FLEETS.items()
        if course.lanes.keys() >= set(lanes)
    }
    return {
        name: measure(options, races, seed)
        for name, options in fleets.items()
        if players in (None, options.players)
    }


def verdict(fleets: Mapping[str, SeatBalance]) -> str:
    """A course is only as fair as its least fair fleet."""
    if unfair := [name for name, balance in fleets.items() if balance.is_surely_unfair]:
        return f"Unfair with {listed(unfair, 'or')}."
    if close := [name for name, balance in fleets.items() if not balance.is_fair]:
        return f"Too close to call with {listed(close, 'or')}."
    return f"Fair with {listed(fleets, 'or')}."


def measure(options: Options, races: int = RACES, seed: int = SEED) -> SeatBalance:
    """Takes a second or two on any course, once compiled, and needs no solver."""
    races = whole_number("races", races, 1, MOST_RACES)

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
