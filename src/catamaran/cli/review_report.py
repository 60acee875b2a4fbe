"""A review, laid out for a terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from catamaran.cli.screen import short_name, with_reason
from catamaran.core.coach import Unit
from catamaran.core.review import Decision, Review
from catamaran.core.turns import turn_name

GRADE_STYLES = {"slip": "yellow", "mistake": "dark_orange", "blunder": "bold red"}
SCALES: dict[Unit, tuple[int, str]] = {
    "points": (1, "Figures are expected final points."),
    "chances": (100, "Figures are the chance of winning less the chance of losing, in per cent."),
}
GRAPH_WIDTH = 60
BARS = "▁▂▃▄▅▆▇█"


def report(review: Review, names: Sequence[str], every_decision: bool) -> RenderableType:
    scale, legend = SCALES[review["unit"]]
    short = list(map(short_name, names))
    return Group(
        *([Group(_decisions(review, short, scale), Text())] if every_decision else []),
        *_costliest(review, names, scale),
        Text("Expected result, from start to finish", "bold"),
        _graph(review, short),
        Text(),
        _accounts(review, short, scale),
        Text(legend, "dim"),
    )


def _table(*columns: str, numbers: int = 0) -> Table:
    table = Table(*columns, box=None, pad_edge=False)
    for column in table.columns[len(columns) - numbers :]:
        column.justify = "right"
    return table


def _decisions(review: Review, names: Sequence[str], scale: int) -> Table:
    table = _table("turn", "player", "played", "better", "grade", "loss", numbers=1)
    for each in review["decisions"]:
        if each["grade"] != "forced":
            better = each["better"]
            table.add_row(
                str(each["turn"]),
                Text(names[each["seat"]]),
                Text(each["played"]["name"]),
                Text(better["name"] if better and each["grade"] != "best" else ""),
                Text(each["grade"], GRADE_STYLES.get(each["grade"], "")),
                f"{each['loss'] * scale:.1f}",
            )
    return table


def _costliest(review: Review, names: Sequence[str], scale: int) -> Iterator[RenderableType]:
    at: dict[int, Decision] = {each["ply"]: each for each in review["decisions"]}
    for name, account in zip(names, review["accounts"], strict=True):
        heading = "Costliest for" if account["costliest"] else "Nothing costly for"
        table = Table.grid(padding=(0, 2))
        for each in map(at.__getitem__, account["costliest"]):
            loss = Text(f"lost {each['loss'] * scale:.1f}", GRADE_STYLES.get(each["grade"], ""))
            table.add_row(turn_name(each["turn"]), loss, Text(with_reason(each["played"])))
            if better := each["better"]:
                table.add_row("", "better", Text(with_reason(better)), style="green")
        yield from (Text(f"{heading} {name}", "bold"), table, Text())


def _graph(review: Review, names: Sequence[str]) -> Table:
    expected = review["expected"]
    last = len(expected) - 1
    shown = [expected[round(last * x / (GRAPH_WIDTH - 1))] for x in range(GRAPH_WIDTH)]
    least, most = min(map(min, shown)), max(map(max, shown))
    step = (most - least) / (len(BARS) - 1) or 1
    table = Table.grid(padding=(0, 2))
    for seat, name in enumerate(names):
        bars = "".join(BARS[round((values[seat] - least) / step)] for values in shown)
        table.add_row(Text(name), Text(bars, no_wrap=True))
    return table


def _accounts(review: Review, names: Sequence[str], scale: int) -> Table:
    table = _table("player", "start", "luck", "skill", "rivals", "result", "total loss", numbers=6)
    for name, each in zip(names, review["accounts"], strict=True):
        parts = (f"{part * scale:+.1f}" for part in (each["luck"], each["skill"], each["rivals"]))
        start, result, loss = (
            f"{n * scale:.1f}" for n in (each["start"], each["result"], each["loss"])
        )
        table.add_row(Text(name), start, *parts, result, loss)
    return table
