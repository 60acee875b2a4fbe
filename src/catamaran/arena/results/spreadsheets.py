"""A run's results as CSV, for spreadsheets."""

import csv
import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from catamaran.arena.referee import Outcome
from catamaran.arena.schedule import Schedule
from catamaran.core.contract import Json
from catamaran.core.files import write_file

ENCODING = "utf-8-sig"  # without the mark, Excel guesses the system's code page

Row = list[object]

_NO_INTERVAL = (None, None)


def write_rows(file: TextIO, rows: Iterable[Row]) -> None:
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)


def as_text(name: str) -> str:
    """A spreadsheet would run a cell that begins like a formula, quoted or not."""
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name


def games_header(schedule: Schedule) -> Row:
    seats = range(1, schedule.players + 1)
    columns = [f"{column}_{seat}" for seat in seats for column in ("bot", "score", "share")]
    return ["game", "deal", "seed", *columns, "forfeited_by", "reason"]


def game_row(schedule: Schedule, outcome: Outcome) -> Row:
    row: Row = [outcome.number + 1, outcome.number // schedule.games_in_a_deal + 1, outcome.seed]
    names = [as_text(schedule.labels[bot]) for bot in outcome.bots]
    for seat, name in enumerate(names):
        row += name, outcome.scores[seat], outcome.share(seat)
    forfeit = outcome.forfeit
    return [*row, names[forfeit.seat], forfeit.reason] if forfeit else [*row, "", ""]


def write_bots(path: Path, schedule: Schedule, results: Json) -> None:
    write_rows(text := io.StringIO(), _bot_rows(schedule, results))
    write_file(path, text.getvalue().encode(ENCODING))


def _bot_rows(schedule: Schedule, results: Json) -> Iterator[Row]:
    yield [
        *("bot", "games", "forfeits", "share", "share_low", "share_high"),
        *("mean", "mean_low", "mean_high", "mu", "sigma", "move_seconds", "longest_seconds"),
    ]
    for label, bot, timing in zip(schedule.labels, results["bots"], results["timing"], strict=True):
        rating = bot["rating"] or {}
        yield [
            *(as_text(label), bot["games"], bot["forfeits"]),
            *(bot["share"], *(bot["share_interval"] or _NO_INTERVAL)),
            *(bot["mean"], *(bot["mean_interval"] or _NO_INTERVAL)),
            *(rating.get("mu"), rating.get("sigma")),
            *(timing["mean_seconds"], timing["longest_seconds"]),
        ]
