"""A run from its first game to its last."""

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from typing import Any

from catamaran.arena import dispatch
from catamaran.arena.folder import RunFolder
from catamaran.arena.outcome import Outcome
from catamaran.arena.plan import DEFAULT_GAMES, Plan
from catamaran.arena.standings import Standings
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
    """Play bots, named as on the command line, against each other. See docs/arena.md.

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
    with closing(batches):
        for batch in batches:
            with _uninterrupted():
                counted = _count(batch, standings)
                if folder and counted:
                    folder.add(counted)
            show()
            if standings.is_complete:
                return


def _count(batch: list[Outcome], standings: Standings) -> list[Outcome]:
    """Stop at the very game that settles the run, wherever the batch happens to end."""
    for number, outcome in enumerate(batch, start=1):
        standings.add(outcome)
        if standings.is_complete:
            return batch[:number]
    return batch


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C back, so that the standings and the files never part ways."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    previous = signal.signal(signal.SIGINT, lambda number, _: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
    if held:
        signal.raise_signal(signal.SIGINT)
