"""catamaran review"""

import json
from pathlib import Path
from typing import Annotated

import typer

from catamaran.cli.flags import JsonFlag
from catamaran.games import load


def command(
    file: Annotated[Path, typer.Argument(help="A record, as JSON.", readable=False)],
    as_json: JsonFlag = False,
) -> None:
    """Grade every decision of a game, and split its result into luck and skill."""
    from rich.progress import track

    from catamaran.cli.review_report import report
    from catamaran.cli.screen import plain_console
    from catamaran.core.review import moments, moments_due, summed_up

    record = load(file)
    progress = plain_console(stderr=True)
    found = track(
        moments(record),
        "Reviewing",
        total=moments_due(record),
        console=progress,
        transient=True,
        disable=not progress.is_terminal,
    )
    review = summed_up(record, list(found))
    if as_json:
        print(json.dumps(review))
    else:
        plain_console().print(report(review, record.display_names))
