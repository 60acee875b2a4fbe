"""catamaran arena"""

import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from catamaran.cli.flags import BOT_HELP, GivenFlags, JsonFlag, read_options
from catamaran.cli.statuses import BOT_FAILED, INTERRUPTED
from catamaran.core.errors import BadInput
from catamaran.core.files import expanded, naming
from catamaran.games import GAMES, game_named, load

if TYPE_CHECKING:
    from catamaran.arena.schedule import Schedule


def _folder(help_text: str) -> Any:
    return typer.Option(metavar="FOLDER", help=help_text, readable=False)


def command(
    game: str | None,
    flags: GivenFlags,
    bots: Annotated[
        list[str] | None,
        typer.Argument(metavar="BOT...", help=BOT_HELP),
    ] = None,
    games: Annotated[
        int | None, typer.Option(help="How many, rounded up to whole deals; 200 unless given.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same result.")] = None,
    until_settled: Annotated[
        bool,
        typer.Option(
            "--until-settled",
            help="Stop once the bots' order is settled; 20,000 games at most, or --games.",
        ),
    ] = False,
    move_time: Annotated[
        float | None, typer.Option(help="Seconds for a move, or forfeit; 60 unless given.")
    ] = None,
    workers: Annotated[int | None, typer.Option(help="One for each core unless given.")] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler.")
    ] = None,
    debug: Annotated[
        bool, typer.Option("--debug", help="One process, so print and breakpoint() work.")
    ] = False,
    out: Annotated[Path | None, _folder("Keep the results here, with CSV.")] = None,
    records: Annotated[bool, typer.Option("--records", help="Keep every game's record.")] = False,
    resume: Annotated[Path | None, _folder("Go on with the run in this folder.")] = None,
    repeat: Annotated[
        Path | None,
        typer.Option(metavar="RECORD", help="Ask one bot for its next move.", readable=False),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play bots against each other, and rate them."""
    from catamaran.arena.schedule import MOST_TO_SETTLE, Schedule
    from catamaran.arena.workers import backends
    from catamaran.cli.arena_run import play_and_report, refuse_to_overwrite

    if (workers is not None) + (cluster is not None) + debug > 1:
        raise BadInput("choose one of --workers, --cluster and --debug")
    out = out and expanded(out)
    if resume:
        if out not in (None, expanded(resume)):
            raise BadInput("--resume goes on in the run's own folder: leave out --out")
        out = expanded(resume)
        schedule = _resumed(out, flags, game, bots, seed, move_time)
    elif game is None:
        first = next(iter(GAMES))
        raise BadInput(f"name a game and its bots, such as: catamaran arena {first} easy random")
    elif repeat:
        _reproduce(game, bots or [], repeat, seed or 0, move_time)
        return
    else:
        options = read_options(game_named(game), flags)
        schedule = replace(Schedule.create(game, bots or [], options, seed), move_time=move_time)
        if out:
            refuse_to_overwrite(out)
        if until_settled:
            schedule = replace(schedule, at_least=MOST_TO_SETTLE)
    schedule = replace(
        schedule,
        at_least=schedule.at_least if games is None else games,
        until_settled=schedule.until_settled or until_settled,
        records=schedule.records or records,
    )
    with ExitStack() as stack:
        backend = None
        if cluster is not None:
            backend = stack.enter_context(backends.cluster_backend(cluster))
        elif not debug:
            backend = stack.enter_context(backends.local_backend(workers))
        if not play_and_report(schedule, out, backend, as_json):
            raise typer.Exit(INTERRUPTED)


def _resumed(
    folder: Path,
    flags: GivenFlags,
    game: str | None,
    bots: list[str] | None,
    seed: int | None,
    move_time: float | None,
) -> "Schedule":
    """The stored schedule. The run's first command may be typed again, but no different one."""
    from catamaran.arena.results.journal import read_schedule

    schedule = read_schedule(folder)
    options = schedule.options | read_options(schedule.rules, flags)
    typed = {
        "game": game and game_named(game).name,
        "bots": tuple(bots) if bots else None,
        "options": schedule.rules.new(options).options.to_json(),
        "seed": seed,
        "move_time": move_time,
    }
    with naming(folder):
        for name, value in typed.items():
            if value not in (None, getattr(schedule, name)):
                raise BadInput(f"a resumed run cannot change its {name.replace('_', ' ')}")
    return schedule


def _reproduce(game: str, bots: list[str], file: Path, seed: int, move_time: float | None) -> None:
    from catamaran.arena.reproduce import reproduce
    from catamaran.arena.schedule import Schedule
    from catamaran.core.bot_runner import BotFailed

    record = load(file)
    with naming(file):
        if record.game != game_named(game).name:
            raise BadInput(f"this is a game of {record.rules.title}")
    if len(bots) != 1:
        raise BadInput("--repeat asks one bot for its move: name exactly one")
    schedule = replace(Schedule.create(game, bots, record.options, seed), move_time=move_time)
    try:
        print(f"{schedule.labels[0]} chose: {reproduce(schedule, record)}")
    except BotFailed as error:
        print(error.describe(schedule.bots[0]), file=sys.stderr)
        raise typer.Exit(BOT_FAILED) from None
