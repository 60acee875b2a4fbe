"""catamaran review"""

import json
from pathlib import Path
from typing import Annotated

import typer

from catamaran.cli.flags import JsonFlag
from catamaran.core.text import printable
from catamaran.games import load


def command(
    file: Annotated[Path, typer.Argument(help="A record, as JSON.", readable=False)],
    as_json: JsonFlag = False,
    every_decision: Annotated[
        bool, typer.Option("--all", help="List every decision, and not only the costliest.")
    ] = False,
) -> None:
    """Show a game's costliest decisions, and split its result into luck and skill."""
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
        return
    console = plain_console()
    console.print(report(review, record.display_names, every_decision))
    command = f'catamaran replay "{printable(str(file))}" --turn N'
    advice = "" if every_decision else "\nTo list every decision, add --all."
    console.print(f"\nTo see a turn: {command}{advice}", style="dim", soft_wrap=True)
