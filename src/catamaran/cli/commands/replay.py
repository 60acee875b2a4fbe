"""catamaran replay"""

import json
from pathlib import Path
from typing import Annotated

import typer

from catamaran.cli.flags import JsonFlag
from catamaran.core.errors import BadInput
from catamaran.core.files import naming, write_file
from catamaran.core.record import Record
from catamaran.core.text import counted, unknown
from catamaran.games import load


def command(
    file: Annotated[Path, typer.Argument(help="A record, as JSON.", readable=False)],
    as_json: JsonFlag = False,
    svg: Annotated[Path | None, typer.Option(help="Write a picture of the position.")] = None,
    turn: Annotated[
        int | None, typer.Option(help="Show this turn, as a review counts them. 0 is the set-up.")
    ] = None,
    player: Annotated[str | None, typer.Option(help="With --turn, only this player's.")] = None,
    move: Annotated[
        int | None, typer.Option(help="Stop after this many of the record's moves, chance's too.")
    ] = None,
) -> None:
    """Check a record, and show its game or one turn of it."""
    from catamaran.cli.screen import Screen
    from catamaran.cli.turn_report import report, turns_numbered

    if turn is not None and move is not None:
        raise BadInput("give --turn or --move, not both")
    if turn is None and player is not None:
        raise BadInput("--player goes with --turn")
    record = load(file)
    with naming(file):
        verified = record.verify()
    turns = [] if turn is None else turns_numbered(record, turn, _seat_of(record, player))
    if turns:
        record = record.until(next(iter(turns[0].choices)))
    elif move is not None:
        if not 0 <= move <= len(record.moves):
            raise BadInput(f"--move {move}: the record has {counted(len(record.moves), 'move')}")
        record = record.until(move)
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
    screen = Screen(record.rules, record.display_names)
    if turns:
        report(screen, turns)
        return
    screen.tell(record.steps(), seat=None)
    screen.draw(state.view(None))
    screen.sum_up(state)
    if verified:
        screen.say("Verified: every roll and draw follows from the table's seed.")


def _seat_of(record: Record, player: str | None) -> int | None:
    if player is None:
        return None
    names = [name.casefold() for name in record.display_names]
    if player.casefold() not in names:
        raise BadInput(f"--player: {unknown('a player', player, record.display_names)}")
    return names.index(player.casefold())
