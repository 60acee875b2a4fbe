"""A review, laid out for a terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from catamaran.core.coach import Unit
from catamaran.core.review import Decision, Review
from catamaran.core.text import printable

GRADE_STYLES = {"slip": "yellow", "mistake": "dark_orange", "blunder": "bold red"}
SCALES: dict[Unit, tuple[int, str]] = {
    "points": (1, "Figures are expected final points."),
    "chances": (100, "Figures are the chance of winning less the chance of losing, in per cent."),
}
GRAPH_WIDTH = 60
BARS = "▁▂▃▄▅▆▇█"


def report(review: Review, players: Sequence[str]) -> RenderableType:
    names = [printable(name) for name in players]
    scale, legend = SCALES[review["unit"]]
    return Group(
        _decisions(review, names, scale),
        *_costliest(review, names, scale),
        Text("\nExpected result, from start to finish", "bold"),
        _graph(review, names),
        Text(),
        _accounts(review, names, scale),
        Text(legend, "dim"),
    )


def _table(*columns: str, numbers: int = 0) -> Table:
    table = Table(*columns, box=None, pad_edge=False)
    for column in table.columns[len(columns) - numbers :]:
        column.justify = "right"
    return table


def _decisions(review: Review, names: Sequence[str], scale: int) -> Table:
    table = _table("move", "player", "played", "better", "grade", "loss", numbers=1)
    for each in review["decisions"]:
        if each["grade"] != "forced":
            table.add_row(
                str(each["ply"] + 1),
                Text(names[each["seat"]]),
                Text(each["move"]),
                Text("" if each["grade"] == "best" else each["best"]),
                Text(each["grade"], GRADE_STYLES.get(each["grade"], "")),
                f"{each['loss'] * scale:.1f}",
            )
    return table


def _costliest(review: Review, names: Sequence[str], scale: int) -> Iterator[Text]:
    at: dict[int, Decision] = {each["ply"]: each for each in review["decisions"]}
    for name, account in zip(names, review["accounts"], strict=True):
        if account["costliest"]:
            yield Text(f"\nCostliest for {name}", "bold")
        for ply in account["costliest"]:
            played, better, loss = at[ply]["played"], at[ply]["better"], at[ply]["loss"] * scale
            yield Text(f"Move {ply + 1} lost {loss:.1f}: {played['name']} ({played['reason']}).")
            if better:
                yield Text(f"  Better: {better['name']} ({better['reason']}).", "green")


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
