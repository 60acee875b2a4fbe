"""A drawn chart, as plain data for the page and for pictures. Symbols are named as in art/."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Placed:
    symbol: str
    x: int
    y: int
    size: float


@dataclass(frozen=True, slots=True)
class ChartSpot(Placed):
    name: str
    lanes: tuple[str, ...]
    ink: str
    """The class that gives the symbol its colour."""


@dataclass(frozen=True, slots=True)
class ChartLine:
    ink: str
    path: str


@dataclass(frozen=True, slots=True)
class ChartFrame:
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    frame: ChartFrame
    """All that is worth showing."""
    waters: ChartFrame
    """The part that is needed for play."""
    sea: ChartFrame
    """As far as anything is drawn."""
    land: tuple[str, ...]
    piers: tuple[str, ...]
    rhumbs: str
    lines: tuple[ChartLine, ...]
    scenery: tuple[Placed, ...]
    spots: tuple[ChartSpot, ...]
    die: Placed
