"""A course: its lanes, its special spots, and what follows from them."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cached_property, lru_cache
from graphlib import TopologicalSorter
from itertools import pairwise
from typing import Any, Final, Literal

from catamaran.becalmed.courses.routes import FINISH, Routes
from catamaran.core.contract import Json
from catamaran.core.errors import InvalidOptions

Colour = Literal["red", "green", "blue", "yellow"]
Special = Literal["white", "orange", "purple"]
Path = tuple[str, ...]
Point = tuple[float, float]

COLOURS: Final[tuple[Colour, ...]] = ("red", "green", "blue", "yellow")
WHALES: Final = "white"
CALM: Final = "orange"
WIND: Final = "purple"
SPECIALS: Final[tuple[Special, ...]] = (WHALES, CALM, WIND)


class InvalidCourse(InvalidOptions):
    """The course cannot be raced on. ``spot`` is the one at fault, where there is one."""

    def __init__(self, message: str, spot: str | None = None) -> None:
        super().__init__(message)
        self.spot = spot


@dataclass(frozen=True, repr=False)
class Course:
    """Make one with ``read_course`` or ``load_course``, which check it."""

    name: str | None
    given_lanes: tuple[tuple[Colour, Path], ...]
    channels: tuple[Path, ...]
    given_specials: tuple[tuple[str, Special], ...]
    given_positions: tuple[tuple[str, Point], ...]

    @property
    def title(self) -> str:
        return self.name or "Unnamed course"

    @cached_property
    def lanes(self) -> Mapping[Colour, Path]:
        """Each yacht's spots, from its start to its berth."""
        return dict(self.given_lanes)

    @cached_property
    def specials(self) -> Mapping[str, Special]:
        """The colour of each spot that has one."""
        return dict(self.given_specials)

    @cached_property
    def paths(self) -> tuple[Path, ...]:
        return (*self.lanes.values(), *self.channels)

    @cached_property
    def spots(self) -> tuple[str, ...]:
        """Every spot's name, starts and berths included."""
        return tuple(dict.fromkeys(spot for path in self.paths for spot in path))

    @cached_property
    def spellings(self) -> Mapping[str, list[str]]:
        """The spots that each name could mean, if letter case is ignored."""
        spellings: dict[str, list[str]] = {}
        for spot in self.spots:
            spellings.setdefault(spot.casefold(), []).append(spot)
        return spellings

    @cached_property
    def starts(self) -> frozenset[str]:
        return frozenset(lane[0] for lane in self.lanes.values())

    @cached_property
    def berths(self) -> frozenset[str]:
        return frozenset(lane[-1] for lane in self.lanes.values())

    @cached_property
    def ahead(self) -> Mapping[str, Path]:
        """The spots one step ahead of each."""
        links: dict[str, dict[str, None]] = {spot: {} for spot in self.spots}
        for path in self.paths:
            for spot, following in pairwise(path):
                links[spot][following] = None
        return {spot: tuple(following) for spot, following in links.items()}

    @cached_property
    def astern(self) -> Mapping[str, Path]:
        """The spots one step astern of each. No start can be entered."""
        links: dict[str, list[str]] = {spot: [] for spot in self.spots}
        for spot in self.spots:
            if spot not in self.starts:
                for following in self.ahead[spot]:
                    links[following].append(spot)
        return {spot: tuple(earlier) for spot, earlier in links.items()}

    @cached_property
    def finish_first(self) -> tuple[str, ...]:
        """Every spot, each after all that lie ahead of it."""
        return tuple(TopologicalSorter(self.ahead).static_order())

    @cached_property
    def to_go(self) -> Mapping[str, int]:
        """The fewest spots from each to a berth."""
        steps = {FINISH: 0}
        for spot in self.finish_first:
            steps[spot] = min((steps[following] + 1 for following in self.ahead[spot]), default=0)
        return steps

    @cached_property
    def routes(self) -> Routes:
        return Routes(self.ahead, self.astern, self.berths)

    @cached_property
    def fingerprint(self) -> str:
        """The same for two courses that race alike, whatever their names and positions."""
        shape = json.dumps([self.given_lanes, self.channels, sorted(self.given_specials)])
        return hashlib.sha256(shape.encode()).hexdigest()

    def to_json(self) -> Json:
        """The course as plain data, which ``read_course`` takes back."""
        data: Json = {} if self.name is None else {"name": self.name}
        for spot, special in self.given_specials:
            data.setdefault(special, []).append(spot)
        if self.channels:
            data["channels"] = [list(channel) for channel in self.channels]
        data["lanes"] = {colour: list(lane) for colour, lane in self.given_lanes}
        if self.given_positions:
            data["positions"] = {spot: list(point) for spot, point in self.given_positions}
        return data

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __repr__(self) -> str:
        return f"<Course {self.title!r}, {len(self.spots)} spots>"

    def __reduce__(self) -> tuple[Any, ...]:
        return shared_course, tuple(getattr(self, part.name) for part in fields(self))


@lru_cache(maxsize=16)
def shared_course(*parts: Any) -> Course:
    """One object for equal courses, so that their routes are worked out once."""
    return Course(*parts)
