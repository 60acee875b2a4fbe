"""A run from its first game to its last."""

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from typing import Any

from catamaran.arena.outcome import Outcome
from catamaran.arena.results.folder import RunFolder
from catamaran.arena.results.standings import Standings
from catamaran.arena.schedule import DEFAULT_GAMES, Plan
from catamaran.arena.workers import dispatch
from catamaran.core.contract import Json
from catamaran.core.playing import fresh_seed


def run(
    game: str,
    bots: Sequence[str],
    *,
    games: int = DEFAULT_GAMES,
    seed: int | None = None,
    move_time: float | None = None,
    until_settled: bool = False,
    executor: Executor | None = None,
    workers: int | None = None,
    **options: Any,
) -> Json:
    """Play bots, named as on the command line, against each other. See docs/bots.md.

    Without an ``executor`` they play in local processes. With one, ``workers`` says how many
    tasks it runs at once.
    """
    plan = Plan.draw_up(game, bots, options, fresh_seed() if seed is None else seed)
    plan = replace(plan, at_least=games, move_time=move_time, until_settled=until_settled)
    standings = Standings(plan)
    with ExitStack() as stack:
        if executor is None:
            pool = stack.enter_context(dispatch.local_pool(workers))
        else:
            pool = dispatch.Pool(executor, dispatch.worker_count(workers))
        play_on(standings, pool)
    return standings.to_json()


def play_on(
    standings: Standings,
    pool: dispatch.Pool | None,
    folder: RunFolder | None = None,
    show: Callable[[], None] = lambda: None,
) -> None:
    """Play what is left of the plan: in this process if there is no pool."""
    if standings.is_complete:
        return
    plan, first = standings.plan, standings.played
    batches = dispatch.batches_on(pool, plan, first) if pool else dispatch.batches_here(plan, first)
    # A pool is never long in answering, and an interrupt inside its own code can get lost.
    with _holding_ctrl_c(wanted=pool is not None) as interrupts, closing(batches):
        for batch in batches:
            with _holding_ctrl_c():  # so that the standings and the files never part ways
                counted = _count(batch, standings)
                if folder and counted:
                    folder.add(counted)
            show()
            if standings.is_complete or interrupts:
                return


def _count(batch: list[Outcome], standings: Standings) -> list[Outcome]:
    """Stop at the very game that settles the run, wherever the batch happens to end."""
    for number, outcome in enumerate(batch, start=1):
        standings.add(outcome)
        if standings.is_complete:
            return batch[:number]
    return batch


@contextmanager
def _holding_ctrl_c(wanted: bool = True) -> Iterator[list[int]]:
    """Note any Ctrl-C in the list, and raise it only at the end."""
    held: list[int] = []
    is_ours = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not (wanted and is_ours and threading.current_thread() is threading.main_thread()):
        yield held
        return
    signal.signal(signal.SIGINT, lambda number, _: held.append(number))
    try:
        yield held
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if held:
        raise KeyboardInterrupt
