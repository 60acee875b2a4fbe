"""Reproducing a forfeit: one decision is made again from its record, in this process."""

import faulthandler
import os
import re
import shlex
import sys
from pathlib import Path

from catamaran.arena.referee import Monitor, Referee
from catamaran.arena.schedule import DEFAULT_MOVE_TIME, Schedule
from catamaran.core.bot_runner import BotRunner, Fault
from catamaran.core.contract import State
from catamaran.core.errors import BadInput
from catamaran.core.move import Move
from catamaran.core.record import Record


def shell_line(*words: object) -> str:
    """A command as this system's shells take it."""
    if os.name != "nt":
        return shlex.join(map(str, words))
    spelt = (str(word).replace('"', "'") for word in words)
    return " ".join(word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"' for word in spelt)


def reproduce_command(schedule: Schedule, bot: str, seed: int, fault: Fault, record: Path) -> str:
    words = ["catamaran", "arena", schedule.game, bot, "--repeat", record, "--seed", seed]
    if fault == "time":
        words += "--move-time", f"{schedule.move_time or DEFAULT_MOVE_TIME:g}"
    return shell_line(*words)


def reproduce(schedule: Schedule, record: Record) -> Move:
    """What the schedule's one bot chooses where the record ends. Raises BotFailed if it fails.

    The decision is tried alone first, so that a breakpoint stops where it matters. If that goes
    well it is tried after the bot's earlier ones, since a bot may remember those.
    """
    seat = record.state.actor
    if not isinstance(seat, int):
        raise BadInput("--repeat: the record does not end at a player's turn")
    referee = Referee(schedule, Monitor())
    states = [*(step.before for step in record.steps()), record.state]
    turns = [(ply, state) for ply, state in enumerate(states) if state.actor == seat]
    faulthandler.enable(sys.stderr, all_threads=False)
    move = _last_decision(schedule, referee.runner(0, seat, schedule.seed), turns[-1:])
    if len(turns) > 1:
        print("No fault in that decision alone. Now after its earlier ones.", file=sys.stderr)
        move = _last_decision(schedule, referee.runner(0, seat, schedule.seed), turns)
    return move


def _last_decision(schedule: Schedule, runner: BotRunner, turns: list[tuple[int, State]]) -> Move:
    runner.prepare(turns[0][1])
    try:
        for ply, state in turns:
            if schedule.move_time:  # ends this process, with the traceback of wherever the bot is
                faulthandler.dump_traceback_later(schedule.move_time, exit=True)
            step = runner.decide(schedule.rules, state, ply, schedule.move_time)
    finally:
        faulthandler.cancel_dump_traceback_later()
    return step.move
