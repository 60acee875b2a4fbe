"""What a run stores so that it can be resumed: its plan, and a line for each game."""

import json
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path

from catamaran.arena.loading import bot_source
from catamaran.arena.outcome import Clock, Forfeit, Outcome
from catamaran.arena.schedule import Plan
from catamaran.core.errors import BadInput
from catamaran.core.files import naming, read_text, write_file
from catamaran.core.record import parse_json
from catamaran.core.text import printable
from catamaran.games import game_named

FORMAT = 1
PLAN, GAMES = "run.json", "games.jsonl"


def write_plan(folder: Path, plan: Plan) -> None:
    write_file(folder / PLAN, json.dumps({"format": FORMAT, **asdict(plan)}, indent=1) + "\n")


def read_plan(folder: Path) -> Plan:
    """The stored plan, if its bots' files are still as they were."""
    with naming(folder / PLAN):
        plan = _plan_from(parse_json(read_text(folder / PLAN)))
    if not Path(plan.folder).is_dir():  # the project has moved, and this is its new place
        plan = replace(plan, folder=str(Path.cwd()))
    for name, source in zip(plan.bots, plan.sources, strict=True):
        if bot_source(name, Path(plan.folder)) != source:
            raise BadInput(
                f"{printable(name)} has changed since this run began: "
                "put it back, or start a new run"
            )
    return plan


def _plan_from(data: object) -> Plan:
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
            return Plan(
                game=game_named(game).name,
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
    parts = outcome.number, outcome.scores, outcome.winners, outcome.clocks, outcome.forfeit
    return json.dumps(parts).encode() + b"\n"


def recover_games(folder: Path, plan: Plan) -> Iterator[Outcome]:
    """The games played so far. A last line that a crash cut short is taken off the file."""
    with naming(folder / GAMES), (folder / GAMES).open("a+b") as file:
        file.seek(0)
        for number, line in enumerate(file):
            if not line.endswith(b"\n"):
                file.truncate(file.tell() - len(line))
                return
            try:
                yield _outcome_from(line, number, plan)
            except (ValueError, TypeError):
                raise BadInput(
                    f"line {number + 1} is damaged; delete from there on to play those games again"
                ) from None


def _outcome_from(line: bytes, number: int, plan: Plan) -> Outcome:
    written, scores, winners, clocks, forfeit = json.loads(line)
    if written != number or not len(scores) == len(clocks) == plan.players:
        raise ValueError
    return Outcome(
        *plan.fixture(number),
        scores=tuple(map(int, scores)),
        winners=tuple(winners),
        clocks=tuple(Clock(int(moves), float(took), float(most)) for moves, took, most in clocks),
        forfeit=forfeit and Forfeit(*forfeit),
    )
