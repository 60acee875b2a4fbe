"""A race, or a bare course, as an SVG document. The page draws the same chart with the same art."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from html import escape
from importlib.resources import files

from catamaran.becalmed.courses.course import Course
from catamaran.becalmed.display.chart import Chart, chart_of
from catamaran.becalmed.display.chart.shapes import ChartLabel, Placed
from catamaran.becalmed.rules.state import View
from catamaran.becalmed.rules.yachts import Yacht
from catamaran.core.text import printable, shortened

WIDEST = 1200
"""Pixels. A larger chart is scaled down."""

_SHALLOWS = (72, 44, 22)
_YACHT_SIZE = 0.85
_YACHT_GAP = 16
"""How far apart yachts lie that share a spot."""
_LEGEND_HEIGHT = 76
_LEGEND_WIDTH = 1200
_LONGEST_NAME = 20
_KEY = (
    ("spot-white", "Whales", "held until a 0 or a 6"),
    ("spot-orange", "Calm", "miss a turn"),
    ("spot-purple", "Wind", "may roll again"),
    ("spot-crossing", "Crossing", "change lanes"),
)


def picture(view: View, names: Sequence[str]) -> str:
    chart = chart_of(view.course)
    face = "unrolled" if view.die is None else view.die
    die = _use(Placed(f"die-{face}", chart.die.x, chart.die.y, chart.die.size))
    names = [shortened(name, _LONGEST_NAME) for name in names]
    legend = [
        (f"yacht-{yacht.colour}", names[yacht.seat], _progress(view, yacht))
        for yacht in view.yachts
    ]
    fleet = "; ".join(f"{yacht.colour}: {_progress(view, yacht)}" for yacht in view.yachts)
    label = f"Becalmed, round {view.round}. {fleet}"
    return _document(chart, label, [die, *_yachts(chart, view)], legend)


def course_picture(course: Course) -> str:
    return _document(chart_of(course), course.title, [], _KEY)


def _document(
    chart: Chart, label: str, pieces: Iterable[str], legend: Sequence[tuple[str, str, str]]
) -> str:
    frame = chart.frame
    lettering = frame.width / _LEGEND_WIDTH
    height = frame.height + round(_LEGEND_HEIGHT * lettering)
    scale = min(1, WIDEST / max(frame.width, height))
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" class="sea-chart" role="img"'
            f' viewBox="{frame.x} {frame.y} {frame.width} {height}"'
            f' width="{round(frame.width * scale)}" height="{round(height * scale)}">',
            f"<title>{_text(label)}</title>",
            _art(),
            *_chart(chart),
            *pieces,
            f'<g transform="translate({frame.x} {frame.y + frame.height}) scale({lettering:.4f})">',
            *_legend(legend),
            "</g></svg>\n",
        ]
    )


def _chart(chart: Chart) -> Iterator[str]:
    frame = chart.frame
    area = f'x="{frame.x}" y="{frame.y}" width="{frame.width}" height="{frame.height}"'
    # A nested picture crops the land, which runs on past the frame.
    yield f'<svg {area} viewBox="{frame.x} {frame.y} {frame.width} {frame.height}">'
    yield f'<rect class="chart-sea" {area}/><rect fill="url(#becalmed-swell)" {area}/>'
    yield f'<path class="chart-rhumbs" d="{chart.rhumbs}"/>'
    for width in _SHALLOWS:
        yield f'<path class="chart-shallows" stroke-width="{width}" d="{chart.shallows}"/>'
    for layer, paths in (("shore", chart.land), ("land", chart.land), ("pier", chart.piers)):
        yield from (f'<path class="chart-{layer}" d="{path}"/>' for path in paths)
    yield from (f'<path class="{line.ink}" d="{line.path}"/>' for line in chart.rulings)
    yield from map(_use, chart.scenery)
    yield from map(_label, chart.labels)
    yield f'<path class="chart-wake" d="{"".join(line.path for line in chart.lines)}"/>'
    yield from (f'<path class="chart-lane {line.ink}" d="{line.path}"/>' for line in chart.lines)
    yield from (_use(spot, spot.ink, spot.name) for spot in chart.spots)
    yield "</svg>"


def _yachts(chart: Chart, view: View) -> Iterator[str]:
    by_spot: defaultdict[str, list[Yacht]] = defaultdict(list)
    for yacht in view.yachts:
        by_spot[view.course.lanes[yacht.colour][-1] if yacht.is_home else yacht.spot].append(yacht)
    for spot in sorted(chart.spots, key=lambda spot: spot.y):
        sharing = by_spot[spot.name]
        for number, yacht in enumerate(sharing):
            shift = round(_YACHT_GAP * (number - (len(sharing) - 1) / 2))
            symbol = f"yacht-{yacht.colour}"
            yield _use(Placed(symbol, spot.x + shift, spot.y + shift // 2, _YACHT_SIZE), symbol)


def _legend(entries: Sequence[tuple[str, str, str]]) -> Iterator[str]:
    yield f'<rect class="chart-paper" width="{_LEGEND_WIDTH}" height="{_LEGEND_HEIGHT + 1}"/>'
    for number, (symbol, heading, note) in enumerate(entries):
        x = 44 + number * _LEGEND_WIDTH // len(entries)
        is_yacht = symbol.startswith("yacht")
        yield _use(Placed(symbol, x, 54, 0.8) if is_yacht else Placed(symbol, x, 38, 1), symbol)
        words = f'<text class="chart-words" x="{x + 32}"'
        yield f'{words} y="34" font-weight="bold">{_text(heading)}</text>'
        yield f'{words} y="56">{note}</text>'


def _progress(view: View, yacht: Yacht) -> str:
    to_go = f"{view.course.to_go[yacht.spot]} to go"
    notes = ["home" if yacht.is_home else to_go]
    if yacht.condition != "free":
        notes.append(yacht.condition)
    if yacht.seat in view.winners:
        notes.append("wins" if len(view.winners) == 1 else "draws")
    elif view.actor is not None and yacht == view.yacht:
        notes.append("to move")
    return ", ".join(notes)


def _use(placed: Placed, ink: str = "", name: str = "") -> str:
    colour = f' class="{ink}"' if ink else ""
    title = f"<title>{_text(name)}</title>" if name else ""
    where = f"translate({placed.x} {placed.y}) scale({placed.size})"
    return f'<use href="#becalmed-{placed.symbol}"{colour} transform="{where}">{title}</use>'


def _label(label: ChartLabel) -> str:
    look = f'class="chart-name chart-{label.kind}-name" text-anchor="{label.anchor}"'
    where = f"translate({label.x} {label.y}) rotate({label.turn})"
    return f'<text {look} transform="{where}" dy=".35em">{_text(label.text)}</text>'


def _text(text: str) -> str:
    return escape(printable(text))


@cache
def _art() -> str:
    def read(name: str) -> str:
        return (files("catamaran.becalmed.display") / "art" / name).read_text(encoding="utf-8")

    def inline_variables(inks: str) -> str:
        """Drawing programs do not know CSS variables."""
        values = dict(re.findall(r"(--[\w-]+): (.*);", inks))
        return re.sub(r"var\((.*?)\)", lambda found: values[found[1]], read("chart.css"))

    inks = read("inks.css")
    day, night = inline_variables(inks[: inks.index("}")]), inline_variables(inks)
    style = f"<style>{day}@media (prefers-color-scheme: dark) {{{night}}}</style>"
    sheets = read("pieces.svg") + read("scenery.svg")
    return style + "".join(re.findall(r"<defs>.*?</defs>", sheets, re.DOTALL))
