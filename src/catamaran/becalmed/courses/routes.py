"""Where a roll can take a yacht. The work grows with the spots, never with the routes."""

from collections.abc import Collection, Mapping, Sequence
from typing import Final

from catamaran.core.move import Move

Links = Mapping[str, Sequence[str]]
Route = tuple[str, ...]

FINISH: Final = "finish"
"""Where a yacht is once it has reached any berth."""

MOST_REMEMBERED = 100_000
"""Moves kept for one course. Atlantic needs far fewer; a dense one, millions."""


class Sail(Move, verb="sail"):
    """The move to a spot. It is defined here so that ``Routes`` can cache it ready-made."""

    spot: str


class Routes:
    """``walls`` are the spots that nobody may pass: those where a yacht lies among whales."""

    def __init__(self, ahead: Links, astern: Links, berths: Collection[str]) -> None:
        self._ahead, self._astern, self._berths = ahead, astern, berths
        self._moves = {spot: Sail(spot) for spot in (FINISH, *ahead)}
        self._known: dict[tuple[str, int, tuple[str, ...]], tuple[Sail, ...]] = {}
        self._remembered = 0

    def sails(self, spot: str, roll: int, walls: tuple[str, ...] = ()) -> tuple[Sail, ...]:
        """A move to each spot exactly ``roll`` away, occupied or not: ahead, then astern."""
        key = spot, roll, walls
        sails = self._known.get(key)
        if sails is None:
            if self._remembered > MOST_REMEMBERED:
                self._known, self._remembered = {}, 0
            sails = self._known[key] = tuple(map(self._moves.__getitem__, self.find(*key)))
            self._remembered += 1 + len(sails)
        return sails

    def find(self, spot: str, roll: int, walls: Collection[str] = ()) -> dict[str, Route]:
        """One route to each such spot, from ``spot`` itself to it, or to a berth for FINISH."""
        ahead = self._follow(self._ahead, spot, roll, walls)
        return ahead | self._follow(self._astern, spot, roll, walls)

    def is_ahead(self, route: Route) -> bool:
        return route[1] in self._ahead[route[0]]

    def _follow(
        self, links: Links, spot: str, roll: int, walls: Collection[str]
    ) -> dict[str, Route]:
        home: dict[str, Route] = {}
        reached: dict[str, Route] = {spot: (spot,)}
        for _ in range(roll):
            onward: dict[str, Route] = {}
            for here, route in reached.items():
                for there in links[here]:
                    if there in self._berths:  # the finish needs no exact roll
                        home.setdefault(FINISH, (*route, there))
                    elif there not in onward and there not in walls:
                        onward[there] = (*route, there)
            reached = onward
        return home | reached
