"""What the designer and the server tell each other."""

from pydantic import FiniteFloat
from typing_extensions import TypedDict

from catamaran.becalmed.courses.course import Colour, Special


class CourseProblem(TypedDict):
    spot: str | None
    cause: str
    unfinished: bool
    """If so it is no error, and ``cause`` says what to draw next."""


class SeatShare(TypedDict):
    yachts: list[Colour]
    share: float


class FleetFairness(TypedDict):
    name: str
    verdict: str
    shares: list[SeatShare]
    margin: float
    draws: float
    rounds: float
    races: int


class CourseFairness(TypedDict):
    verdict: str
    fleets: list[FleetFairness]


class DraftSpot(TypedDict):
    name: str
    x: FiniteFloat
    y: FiniteFloat
    special: Special | None


class DraftPath(TypedDict):
    colour: Colour | None
    """None for a channel."""
    spots: list[str]


class CourseDraft(TypedDict):
    name: str
    spots: list[DraftSpot]
    paths: list[DraftPath]


class Drawing(CourseDraft):
    id: str
