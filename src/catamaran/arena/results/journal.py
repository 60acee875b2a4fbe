"""What a run stores so that it can be resumed: its schedule, and a line for each game."""

import json
from collections.abc import Iterator
from dataclasses import fields, replace
from pathlib import Path

from catamaran.arena.referee import Forfeit, Outcome
from catamaran.arena.schedule import Schedule
from catamaran.core.bot_loader import bot_source
from catamaran.core.bot_runner import Timing
from catamaran.core.errors import BadInput
from catamaran.core.files import naming, read_text, write_file
from catamaran.core.record import parse_json
from catamaran.core.text import printable
from catamaran.games import game_named

FORMAT = 1
SCHEDULE, GAMES = "run.json", "games.jsonl"


def write_schedule(folder: Path, schedule: Schedule) -> None:
    names = ["game", *(field.name for field in fields(schedule) if field.name != "rules")]
    stored = {"format": FORMAT} | {name: getattr(schedule, name) for name in names}
    write_file(folder / SCHEDULE, json.dumps(stored, indent=1) + "\n")


def read_schedule(folder: Path) -> Schedule:
    """The stored schedule, if its bots' files are still as they were."""
    with naming(folder / SCHEDULE):
        schedule = _schedule_from(parse_json(read_text(folder / SCHEDULE)))
    if not Path(schedule.folder).is_dir():  # the project has moved, and this is its new place
        schedule = replace(schedule, folder=str(Path.cwd()))
    for name, source in zip(schedule.bots, schedule.sources, strict=True):
        if bot_source(name, Path(schedule.folder)) != source:
            raise BadInput(
                f"{printable(name)} has changed since this run began: "
                "put it back, or start a new run"
            )
    return schedule


def _schedule_from(data: object) -> Schedule:
    match data:
        case {"format": int(number)} if number > FORMAT:
            raise BadInput(f"this run is in format {number}, and needs a newer Catamaran")
        case {
            "format": int(),
            "game": str(game),
            "options": dict(options),
            "bots": [*bots],
            "sources": [*sources],
            "folder": str(folder),
            "seed": int(seed),
            "at_least": int(at_least),
            "move_time": None | int() | float() as move_time,
            "until_settled": bool(until_settled),
            "records": bool(records),
        } if bots and len(bots) == len(sources):
            return Schedule(
                rules=game_named(game),
                options=game_named(game).new(options).options.to_json(),
                bots=tuple(map(str, bots)),
                seed=seed,
                sources=tuple(sources),
                folder=folder,
                at_least=at_least,
                move_time=move_time,
                until_settled=until_settled,
                records=records,
            )
    raise BadInput("this is not the plan of an arena run")


def game_line(outcome: Outcome) -> bytes:
    parts = outcome.number, outcome.scores, outcome.winners, outcome.timings, outcome.forfeit
    return json.dumps(parts).encode() + b"\n"


def recover_games(folder: Path, schedule: Schedule) -> Iterator[Outcome]:
    """The games played so far. A last line that a crash cut short is taken off the file."""
    with naming(folder / GAMES), (folder / GAMES).open("a+b") as file:
        file.seek(0)
        for number, line in enumerate(file):
            if not line.endswith(b"\n"):
                file.truncate(file.tell() - len(line))
                return
            try:
                yield _outcome_from(line, number, schedule)
            except (ValueError, TypeError):
                raise BadInput(
                    f"line {number + 1} is damaged; delete from there on to play those games again"
                ) from None


def _outcome_from(line: bytes, number: int, schedule: Schedule) -> Outcome:
    written, scores, winners, timings, forfeit = json.loads(line)
    if written != number or not len(scores) == len(timings) == schedule.players:
        raise ValueError
    return Outcome(
        *schedule.fixture(number),
        scores=tuple(map(int, scores)),
        winners=tuple(winners),
        timings=tuple(
            Timing(int(moves), float(took), float(most)) for moves, took, most in timings
        ),
        forfeit=forfeit and Forfeit(*forfeit),
    )
