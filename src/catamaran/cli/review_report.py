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
SCALES: dict[Unit, tuple[int, str]] = {"points": (1, "points"), "chances": (50, "wins in 100")}
GRAPH_WIDTH = 60
BARS = "▁▂▃▄▅▆▇█"


def report(review: Review, names: Sequence[str], every_decision: bool) -> RenderableType:
    short = list(map(short_name, names))
    return Group(
        *([Group(_decisions(review, short), Text())] if every_decision else []),
        *_costliest(review, names),
        Text("Expected result, from start to finish", "bold"),
        _graph(review, short),
        Text(),
        _summaries(review, short),
    )


def _decisions(review: Review, names: Sequence[str]) -> Table:
    scale, unit = SCALES[review["unit"]]
    table = Table("turn", "player", "played", "better", "grade", box=None, pad_edge=False)
    table.add_column(f"{unit} lost", justify="right")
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


def _costliest(review: Review, names: Sequence[str]) -> Iterator[RenderableType]:
    at: dict[int, Decision] = {each["ply"]: each for each in review["decisions"]}
    for name, account in zip(names, review["accounts"], strict=True):
        heading = "Costliest for" if account["costliest"] else "Nothing costly for"
        table = Table.grid(padding=(0, 2))
        for each in map(at.__getitem__, account["costliest"]):
            table.add_row(turn_name(each["turn"]), "played", Text(with_reason(each["played"])))
            if better := each["better"]:
                table.add_row("", "better", Text(with_reason(better)), style="green")
            table.add_row(
                "", each["grade"], Text(each["why"]), style=GRADE_STYLES.get(each["grade"])
            )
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


def _summaries(review: Review, names: Sequence[str]) -> Table:
    table = Table.grid(padding=(0, 2))
    for name, account in zip(names, review["accounts"], strict=True):
        table.add_row(Text(name, "bold"), Text(account["summary"]))
    return table
