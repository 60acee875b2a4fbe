"""catamaran arena"""

import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from catamaran.cli.flags import GAME_HELP, GivenFlags, JsonFlag, read_options, with_game_options
from catamaran.cli.statuses import INTERRUPTED
from catamaran.core.errors import BadInput
from catamaran.core.files import expanded, naming
from catamaran.core.playing import fresh_seed
from catamaran.games import game_named, load

if TYPE_CHECKING:
    from catamaran.arena.schedule import Plan

FORFEITED = 1


def _folder(help_text: str) -> Any:
    return typer.Option(metavar="FOLDER", help=help_text, readable=False)


@with_game_options
def command(
    flags: GivenFlags,
    game: Annotated[str | None, typer.Argument(metavar="GAME", help=GAME_HELP)] = None,
    bots: Annotated[
        list[str] | None,
        typer.Argument(metavar="BOT...", help="A level, my_bot.py:MyBot or module:name."),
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
    from catamaran.arena import sitting
    from catamaran.arena.schedule import MOST_TO_SETTLE, Plan
    from catamaran.arena.workers import dispatch
    from catamaran.cli.screen import plain_console

    if (workers is not None) + (cluster is not None) + debug > 1:
        raise BadInput("choose one of --workers, --cluster and --debug")
    out = out and expanded(out)
    if resume:
        if out not in (None, expanded(resume)):
            raise BadInput("--resume goes on in the run's own folder: leave out --out")
        out = expanded(resume)
        plan = _resumed(out, flags, game, bots, seed, move_time)
    elif game is None:
        raise BadInput("name a game and its bots, such as: catamaran arena calico easy random")
    elif repeat:
        _repeat(game, bots or [], repeat, seed or 0, move_time)
        return
    else:
        options = read_options(game_named(game), flags)
        plan = Plan.draw_up(game, bots or [], options, fresh_seed() if seed is None else seed)
        plan = replace(plan, move_time=move_time)
        if out:
            sitting.refuse_to_overwrite(out)
        if until_settled:
            plan = replace(plan, at_least=MOST_TO_SETTLE)
    plan = replace(
        plan,
        at_least=plan.at_least if games is None else games,
        until_settled=plan.until_settled or until_settled,
        records=plan.records or records,
    )
    with ExitStack() as stack:
        pool = None
        if cluster is not None:
            pool = stack.enter_context(dispatch.cluster_pool(cluster))
        elif not debug:
            pool = stack.enter_context(dispatch.local_pool(workers))
        if not sitting.sit(plan, out, pool, plain_console(), plain_console(stderr=True), as_json):
            raise typer.Exit(INTERRUPTED)


def _resumed(
    folder: Path,
    flags: GivenFlags,
    game: str | None,
    bots: list[str] | None,
    seed: int | None,
    move_time: float | None,
) -> "Plan":
    """The stored plan. The first command may be typed again with it, but not a different one."""
    from catamaran.arena.results.journal import read_plan

    plan = read_plan(folder)
    options = plan.options | read_options(plan.rules, flags)
    typed = {
        "game": game and game_named(game).name,
        "bots": tuple(bots) if bots else None,
        "options": plan.rules.new(options).options.to_json(),
        "seed": seed,
        "move_time": move_time,
    }
    with naming(folder):
        for name, value in typed.items():
            if value not in (None, getattr(plan, name)):
                raise BadInput(f"a resumed run cannot change its {name.replace('_', ' ')}")
    return plan


def _repeat(game: str, bots: list[str], file: Path, seed: int, move_time: float | None) -> None:
    from catamaran.arena.referee import Forfeited
    from catamaran.arena.reproduce import repeat
    from catamaran.arena.schedule import Plan

    record = load(file)
    with naming(file):
        if record.game != game_named(game).name:
            raise BadInput(f"this is a game of {record.rules.title}")
    if len(bots) != 1:
        raise BadInput("--repeat asks one bot for its move: name exactly one")
    plan = replace(Plan.draw_up(game, bots, record.options, seed), move_time=move_time)
    try:
        print(f"{plan.labels[0]} chose: {repeat(plan, record)}")
    except Forfeited as error:
        print(error.describe(plan.bots[0]), file=sys.stderr)
        raise typer.Exit(FORFEITED) from None
