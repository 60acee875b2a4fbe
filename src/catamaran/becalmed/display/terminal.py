"""The race in a terminal: a chart in ASCII, which can be read without colour."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Final

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from catamaran.becalmed.courses.course import Colour, Course
from catamaran.becalmed.courses.positions import positions_of
from catamaran.becalmed.display.wire import SpotKind, kind_of, previews
from catamaran.becalmed.rules.notation import numbered_sails
from catamaran.becalmed.rules.state import View
from catamaran.becalmed.rules.yachts import Yacht
from catamaran.core.terminal import COLUMNS, fitted, plain_text

Cell = tuple[int, int]
Mark = tuple[str, str]
"""A character and its style."""

CHART_COLUMNS: Final = COLUMNS - 1
MOST_ROWS: Final = 14
LONGEST_TITLE: Final = 20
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
_SPECIALS: Final[Mapping[SpotKind, tuple[str, str]]] = {
    "white": ("whales", "held until 0 or 6"),
    "orange": ("calm", "miss a turn"),
    "purple": ("wind", "roll again"),
}


def draw(view: View, names: Sequence[str]) -> RenderableType:
    legend = Text("  ").join(
        Text.assemble(_MARKS[kind], f" {name}: {meaning}")
        for kind, (name, meaning) in _SPECIALS.items()
    )
    title = fitted(view.course.title, LONGEST_TITLE)
    heading = Text.assemble(title, f", turn {view.round}. ", _next_step(view), style="bold")
    yachts = [_yacht(view, yacht, names[yacht.seat]) for yacht in view.yachts]
    table = Group(*_chart(view), legend, _across(yachts, 2), heading)
    return Group(table, _across(sails, 3)) if (sails := _sails(view)) else table


def printed(view: View, names: Sequence[str]) -> str:
    return plain_text(draw(view, names)).rstrip()


def _across(cells: Sequence[Text], columns: int) -> Table:
    table = Table.grid(padding=(0, 2))
    for first in range(0, len(cells), columns):
        table.add_row(*cells[first : first + columns])
    return table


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
        line = Text.assemble(*(marks.get((column, row), " ") for column in range(CHART_COLUMNS)))
        line.rstrip()
        yield line


def _cells(course: Course) -> dict[str, Cell]:
    xs, ys = zip(*positions_of(course).values(), strict=True)
    west, north = min(xs), min(ys)
    width, height = max(xs) - west, max(ys) - north
    columns = min(CHART_COLUMNS - 1, WIDEST_STEP * max(map(len, course.paths)))
    rows = min(MOST_ROWS - 1, columns * CELL_SHAPE * height / (width or 1))
    taken: set[Cell] = set()
    cells: dict[str, Cell] = {}
    for spot, (x, y) in positions_of(course).items():
        column = round((x - west) / (width or 1) * columns)
        row = round((y - north) / (height or 1) * rows)
        # A spot whose cell is taken moves over, if there is room.
        near = ((column + step, row) for step in (0, 1, -1, 2, -2) if 0 <= column + step <= columns)
        cells[spot] = next((cell for cell in near if cell not in taken), (column, row))
        taken.add(cells[spot])
    return cells


def _between(one: Cell, other: Cell) -> Iterator[Cell]:
    across, down = other[0] - one[0], other[1] - one[1]
    steps = max(abs(across), abs(down))
    for step in range(1, steps):
        yield one[0] + round(across * step / steps), one[1] + round(down * step / steps)


def _badge(yacht: Yacht) -> Mark:
    return yacht.colour[0].upper(), f"bold reverse {_INKS[yacht.colour]}"


def _yacht(view: View, yacht: Yacht, name: str) -> Text:
    pointer = "> " if view.actor is not None and yacht is view.yacht else "  "
    where = "home" if yacht.is_home else f"{view.course.to_go[yacht.spot]} to go"
    news = f": {where}" if yacht.condition == "free" else f": {where}, {yacht.condition}"
    badge = Text.assemble(pointer, _badge(yacht), " ")
    return Text.assemble(badge, fitted(name, COLUMNS // 2 - 1 - len(badge) - len(news)), news)


def _next_step(view: View) -> str:
    colour = view.yacht.colour.capitalize()
    match view.phase:
        case "over":
            return "The race is over."
        case "roll" | "rolling" if view.yacht.condition == "held":
            return f"{colour} to roll. It needs 0 or 6."
        case "roll" | "rolling":
            return f"{colour} to roll."
        case "wind":
            return f"{colour} has the wind, and may roll again or stay."
        case "freed" if len(view.state.offered) > 1:
            return f"{colour} is free, and may roll again, or sail six:"
        case "freed":
            return f"{colour} is free, and rolls again."
        case "sail":
            return f"{colour} has rolled {view.die}, and sails:"


def _sails(view: View) -> list[Text]:
    """Each by its number on the chart, or by its spot where spots are named with numbers."""
    numbers = {str(sail): number for number, sail in numbered_sails(view.state).items()}
    sails = []
    for sail in previews(view.state):
        way = f"{'astern' if sail['astern'] else 'ahead'}, {sail['to_go']} to go"
        if sail["kind"] in _SPECIALS:
            way += f", {_SPECIALS[sail['kind']][0]}"
        typed = numbers.get(sail["move"], sail["spot"]), "bold reverse"
        sails.append(Text.assemble(typed, f" {way if sail['to_go'] else 'home'}"))
    return sails
