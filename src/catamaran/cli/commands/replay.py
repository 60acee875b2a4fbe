"""catamaran replay"""

import json
from pathlib import Path
from typing import Annotated

import typer

from catamaran.cli.flags import JsonFlag
from catamaran.core.files import naming, write_file
from catamaran.games import load


def command(
    file: Annotated[Path, typer.Argument(help="A record, as JSON.", readable=False)],
    as_json: JsonFlag = False,
    svg: Annotated[Path | None, typer.Option(help="Write a picture of the last position.")] = None,
) -> None:
    """Check a record, and show its game."""
    record = load(file)
    with naming(file):
        verified = record.verify()
    state = record.state
    view = state.view(state.actor if isinstance(state.actor, int) else None)
    if svg:
        write_file(svg, record.rules.picture(view, record.display_names))
    if as_json:
        summary = {
            "game": record.game,
            "ply": len(record.moves),
            "actor": state.actor,
            "moves": state.moves(),
            "scores": state.scores,
            "winners": state.winners,
            "verified": verified,
        }
        print(json.dumps(summary))
        return

    from catamaran.cli.screen import Screen

    screen = Screen(record.rules, record.display_names)
    screen.tell(record.steps(), seat=None)
    screen.draw(state.view(None))
    screen.sum_up(state)
    if verified:
        screen.say("Verified: every roll and draw follows from the table's seed.")
