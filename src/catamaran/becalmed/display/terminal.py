"""The race in a terminal: 80 columns of ASCII that can be read without colour."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Final

from rich.console import Group, RenderableType
from rich.text import Text

from catamaran.becalmed.courses.course import Colour, Course
from catamaran.becalmed.courses.positions import positions_of
from catamaran.becalmed.display.narration import result
from catamaran.becalmed.display.wire import SpotKind, kind_of, previews
from catamaran.becalmed.rules.notation import numbered_sails
from catamaran.becalmed.rules.state import View
from catamaran.becalmed.rules.yachts import Yacht
from catamaran.core.text import printable

Cell = tuple[int, int]
Mark = tuple[str, str]
"""A character and its style."""

COLUMNS: Final = 79
MOST_ROWS: Final = 24
WIDEST_STEP: Final = 6
"""Columns between linked spots, so that a short course is not stretched across the screen."""
CELL_SHAPE: Final = 0.6
"""A character's width over its height."""

_INKS: Final[Mapping[Colour, str]] = {
    "red": "red",
    "green": "green",
    "blue": "bright_blue",
    "yellow": "yellow",
}
_MARKS: Final[Mapping[SpotKind, Mark]] = {
    "plain": ("o", ""),
    "start": (">", "bold"),
    "berth": ("#", "bold"),
    "white": ("W", "black on bright_white"),
    "orange": ("~", "black on dark_orange"),
    "purple": ("*", "bright_white on purple"),
}
_MEANINGS: Final[Mapping[SpotKind, str]] = {
    "white": "whales: held until 0 or 6",
    "orange": "calm: miss a turn",
    "purple": "wind: throw again",
}


def draw(view: View, names: Sequence[str]) -> RenderableType:
    names = [printable(name) for name in names]
    legend = Text("  ").join(
        Text.assemble(_MARKS[kind], f" {meaning}") for kind, meaning in _MEANINGS.items()
    )
    return Group(
        Text(f"{view.course.title}, round {view.round}", style="bold"),
        *_chart(view),
        legend,
        Text(),
        *(_yacht_line(view, yacht, names) for yacht in view.yachts),
        Text(),
        *_next_step(view, names),
    )


def _chart(view: View) -> Iterator[Text]:
    course, cells = view.course, _cells(view.course)
    inks = [*(_INKS[colour] for colour in course.lanes), *["cyan"] * len(course.channels)]
    marks: dict[Cell, Mark] = {}
    spot_inks: dict[str, str] = {}
    for path, ink in zip(course.paths, inks, strict=True):
        for spot in path:
            spot_inks[spot] = "" if spot in spot_inks else ink
        for spot, following in pairwise(path):
            marks.update(dict.fromkeys(_between(cells[spot], cells[following]), (".", ink)))
    # Where spots share a cell, the special ones are drawn last and so are seen.
    for spot in sorted(course.spots, key=course.specials.__contains__):
        glyph, style = _MARKS[kind_of(course, spot)]
        marks[cells[spot]] = glyph, style or spot_inks[spot]
    for yacht in view.yachts:
        spot = course.lanes[yacht.colour][-1] if yacht.is_home else yacht.spot
        marks[cells[spot]] = _badge(yacht)
    ends = {sail["move"]: sail["route"][-1] for sail in previews(view.state)}
    for number, sail in numbered_sails(view.state).items():
        marks[cells[ends[sail]]] = (number if len(number) == 1 else "+"), "bold reverse"
    for row in range(max(row for _, row in marks) + 1):
        line = Text.assemble(*(marks.get((column, row), " ") for column in range(COLUMNS)))
        line.rstrip()
        yield line


def _cells(course: Course) -> dict[str, Cell]:
    xs, ys = zip(*positions_of(course).values(), strict=True)
    west, north = min(xs), min(ys)
    width, height = max(xs) - west, max(ys) - north
    columns = min(COLUMNS - 1, WIDEST_STEP * max(map(len, course.paths)))
    rows = min(MOST_ROWS - 1, columns * CELL_SHAPE * height / (width or 1))
    return {
        spot: (
            round((x - west) / (width or 1) * columns),
            round((y - north) / (height or 1) * rows),
        )
        for spot, (x, y) in positions_of(course).items()
    }


def _between(one: Cell, other: Cell) -> Iterator[Cell]:
    across, down = other[0] - one[0], other[1] - one[1]
    steps = max(abs(across), abs(down))
    for step in range(1, steps):
        yield one[0] + round(across * step / steps), one[1] + round(down * step / steps)


def _badge(yacht: Yacht) -> Mark:
    return yacht.colour[0].upper(), f"bold reverse {_INKS[yacht.colour]}"


def _yacht_line(view: View, yacht: Yacht, names: Sequence[str]) -> Text:
    where = "home" if yacht.is_home else f"on {yacht.spot}, {view.course.to_go[yacht.spot]} to go"
    condition = {"free": "", "held": ", held by whales", "becalmed": ", becalmed"}[yacht.condition]
    pointer = "> " if view.actor is not None and yacht is view.yacht else "  "
    who = f" {yacht.colour:<6}  {names[yacht.seat]:<{max(map(len, names))}}"
    return Text.assemble(pointer, _badge(yacht), f"{who}  {where}{condition}")


def _next_step(view: View, names: Sequence[str]) -> Iterator[Text]:
    colour = view.yacht.colour.capitalize()
    match view.phase:
        case "over":
            yield Text(result(view.state, names), style="bold")
        case "roll" | "rolling" if view.yacht.condition == "held":
            yield Text(f"{colour} to roll. It needs 0 or 6.")
        case "roll" | "rolling":
            yield Text(f"{colour} to roll.")
        case "wind":
            yield Text(f"{colour} has the wind, and may roll again or stay.")
        case "freed" if len(view.state.offered) > 1:
            yield Text(f"{colour} is free, and may roll again, or sail six:")
        case "freed":
            yield Text(f"{colour} is free, and rolls again.")
        case "sail":
            yield Text(f"{colour} has rolled {view.die}, and sails:")
    numbers = {str(sail): number for number, sail in numbered_sails(view.state).items()}
    for sail in previews(view.state):
        way = f"{'astern' if sail['astern'] else 'ahead'}, {sail['to_go']} to go"
        notes = "; ".join(filter(None, (way, _MEANINGS.get(sail["kind"]))))
        number = (numbers.get(sail["move"], ""), "bold reverse")
        yield Text.assemble("  ", number, f" {sail['move']:<14} {notes if sail['to_go'] else ''}")
