"""The chart of a built-in course, from its files in seas/. Places are [longitude, latitude]."""

import tomllib
from collections.abc import Iterator, Mapping
from importlib.resources import files
from typing import Any

from catamaran.becalmed.courses.course import Course
from catamaran.becalmed.display.chart.geometry import EAST, NORTH, SOUTH, WEST, Box, line_through
from catamaran.becalmed.display.chart.lanes import lines_of, spots_of
from catamaran.becalmed.display.chart.mercator import Sheet
from catamaran.becalmed.display.chart.rulings import BORDER, degrees_of, rhumbs, rulings_of
from catamaran.becalmed.display.chart.shapes import (
    BEYOND,
    Chart,
    ChartFrame,
    ChartLabel,
    placed,
)

Table = Mapping[str, Any]

_SIDES = {"n": NORTH, "e": EAST, "s": SOUTH, "w": WEST}
_NAME_GAP = complex(10, 16)
"""From a place to the near end of its name, if that is beside it, and to the middle if not."""


def real_chart(course: Course, name: str) -> Chart:
    sea = tomllib.loads(_read(f"{name}.toml"))
    sheet = Sheet(**sea["sheet"])
    points = {spot: sheet.point(sea["spots"][spot]) for spot in course.spots}
    ports = {port["spot"]: sheet.point(port["at"]) for port in sea["labels"]["port"]}
    towns = [sheet.point(town["at"]) for town in sea["labels"]["place"]]
    scenery = [
        placed(symbol, sheet.point(place), size)
        for symbol, places in sea["scenery"].items()
        for *place, size in places
    ]
    rose = next(complex(each.x, each.y) for each in scenery if each.symbol == "rose")
    frame = sheet.box.padded(BORDER)
    return Chart(
        is_real=True,
        frame=ChartFrame.of(frame),
        waters=ChartFrame.of(Box.around(map(sheet.point, sea["waters"]))),
        sea=ChartFrame.of(frame.padded(BEYOND)),
        land=(_read(f"{name}.coast").replace("\n", ""),),
        shallows=_read(f"{name}.rough.coast").replace("\n", ""),
        piers=tuple(line_through([points[spot], port]) for spot, port in ports.items()),
        rhumbs=rhumbs(rose, BEYOND),
        rulings=tuple(rulings_of(sheet)),
        lines=tuple(lines_of(course, points)),
        scenery=(
            *scenery,
            *(placed("town", town, 0.6) for town in towns),
            *(placed("town", port, 1) for port in ports.values()),
        ),
        labels=(*_labels(sheet, sea["labels"]), *degrees_of(sheet)),
        spots=tuple(spots_of(course, points)),
        die=placed("die", sheet.point(sea["die"]), 1.1),
    )


def _labels(sheet: Sheet, by_kind: Table) -> Iterator[ChartLabel]:
    """A label lies on its place, unless it has a ``side``, such as "nw"."""
    for kind, labels in by_kind.items():
        for label in labels:
            side = sum((_SIDES[letter] for letter in label.get("side", "")), 0j)
            gap = complex(side.real * _NAME_GAP.real, side.imag * _NAME_GAP.imag)
            at = sheet.point(label["at"]) + gap * (0.7 if side.real and side.imag else 1)
            anchor = "start" if side.real > 0 else "end" if side.real < 0 else "middle"
            x, y = round(at.real), round(at.imag)
            yield ChartLabel(label["text"], kind, x, y, anchor, label.get("turn", 0))


def _read(name: str) -> str:
    return (files(__package__) / "seas" / name).read_text(encoding="utf-8")
