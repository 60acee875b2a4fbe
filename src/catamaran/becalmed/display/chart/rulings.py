"""What a chart-maker rules: rhumb lines, meridians and parallels, and a graduated border."""

import cmath
from collections.abc import Iterator

from catamaran.becalmed.display.chart.geometry import Box, line_through
from catamaran.becalmed.display.chart.mercator import Sheet
from catamaran.becalmed.display.chart.shapes import BEYOND, ChartLabel, ChartLine

BORDER = 40
"""The width of the paper around a sheet."""

_RHUMBS = 16
_BAND = 7
_STEPS_TO_A_SQUARE = 10
_FIGURES = 18
"""From the sheet's edge to the middle of the figures in its border."""


def rhumbs(rose: complex, length: float) -> str:
    """The lines that radiate from the compass rose."""
    rays = (cmath.rect(length, cmath.tau * ray / _RHUMBS) for ray in range(_RHUMBS // 2))
    return "".join(line_through([rose - ray, rose + ray]) for ray in rays)


def rulings_of(sheet: Sheet) -> Iterator[ChartLine]:
    box = sheet.box
    grid = [(x + 0j, complex(x, box.size.imag)) for x in sheet.meridians(sheet.grid).values()]
    grid += [(y * 1j, complex(box.size.real, y)) for y in sheet.parallels(sheet.grid).values()]
    yield ChartLine("chart-graticule", "".join(map(line_through, grid)))
    yield ChartLine("chart-margin", _outline(box) + _outline(box.padded(BORDER + BEYOND)))
    yield ChartLine("chart-neatline", _outline(box) + _outline(box.padded(_BAND)))
    yield ChartLine("chart-graduation", "".join(_graduation(sheet)))
    yield ChartLine("chart-border", _outline(box.padded(BORDER - 10)))


def degrees_of(sheet: Sheet) -> Iterator[ChartLabel]:
    width, height = round(sheet.box.size.real), round(sheet.box.size.imag)
    for longitude, x in sheet.meridians(sheet.grid).items():
        text = _bearing((longitude + 180) % 360 - 180, "E", "W")
        for row in (-_FIGURES, height + _FIGURES):
            yield ChartLabel(text, "degree", round(x), row)
    for latitude, y in sheet.parallels(sheet.grid).items():
        for column, turn in ((-_FIGURES, -90), (width + _FIGURES, 90)):
            yield ChartLabel(_bearing(latitude, "N", "S"), "degree", column, round(y), turn=turn)


def _bearing(degrees: float, positive: str, negative: str) -> str:
    side = "" if degrees % 180 == 0 else positive if degrees > 0 else negative
    return f"{abs(degrees):g}°{side}"


def _graduation(sheet: Sheet) -> Iterator[str]:
    """Every other step of the band is inked."""
    step, size = sheet.grid / _STEPS_TO_A_SQUARE, sheet.box.size
    xs, ys = ([round(at) for at in of(step).values()] for of in (sheet.meridians, sheet.parallels))
    for y in (-_BAND / 2, round(size.imag) + _BAND / 2):
        yield from (f"M{a} {y}H{b}" for a, b in zip(xs[::2], xs[1::2], strict=False))
    for x in (-_BAND / 2, round(size.real) + _BAND / 2):
        yield from (f"M{x} {a}V{b}" for a, b in zip(ys[::2], ys[1::2], strict=False))


def _outline(box: Box) -> str:
    first, last = box.north_west, box.south_east
    corners = [first, complex(last.real, first.imag), last, complex(first.real, last.imag)]
    return line_through(corners) + "z"
