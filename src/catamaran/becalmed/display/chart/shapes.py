"""A drawn chart, as plain data for the page and for pictures. Symbols are named as in art/."""

from dataclasses import dataclass
from typing import Self

from catamaran.becalmed.display.chart.geometry import Box

BEYOND = 1600
"""The drawing runs this far past the frame, to fill a window of another shape."""


@dataclass(frozen=True, slots=True)
class Placed:
    symbol: str
    x: int
    y: int
    size: float


def placed(symbol: str, point: complex, size: float) -> Placed:
    return Placed(symbol, round(point.real), round(point.imag), round(size, 2))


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
class ChartLabel:
    text: str
    kind: str
    """Its lettering is the class ``chart-KIND-name``."""
    x: int
    y: int
    anchor: str = "middle"
    turn: int = 0
    """Degrees clockwise."""


@dataclass(frozen=True, slots=True)
class ChartFrame:
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def of(cls, box: Box) -> Self:
        corner, size = box.north_west, box.size
        return cls(round(corner.real), round(corner.imag), round(size.real), round(size.imag))


@dataclass(frozen=True, slots=True)
class Chart:
    is_real: bool
    """Whether it shows a real sea, which people know with north at the top."""
    frame: ChartFrame
    """All that is worth showing."""
    waters: ChartFrame
    """The part that is needed for play."""
    sea: ChartFrame
    """As far as anything is drawn."""
    land: tuple[str, ...]
    shallows: str
    """The shores again, perhaps roughly: wide strokes of a detailed path are slow to draw."""
    piers: tuple[str, ...]
    rhumbs: str
    rulings: tuple[ChartLine, ...]
    lines: tuple[ChartLine, ...]
    scenery: tuple[Placed, ...]
    labels: tuple[ChartLabel, ...]
    spots: tuple[ChartSpot, ...]
    die: Placed
