"""Handing out batches of games, and taking their outcomes back in order."""

import logging
import os
import uuid
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from typing import NamedTuple

from catamaran.arena.outcome import Outcome
from catamaran.arena.referee import Referee, Watch
from catamaran.arena.schedule import Plan
from catamaran.arena.workers.supervisor import STAFF, play_batch
from catamaran.core.errors import BadInput
from catamaran.core.options import whole_number
from catamaran.core.text import printable, quoted

MOST_WORKERS = 1024
BATCH_SECONDS = 0.5
LARGEST_BATCH = 500
QUEUED = 2
"""Batches for each worker, so that it never waits for the next."""
AHEAD = 16
"""Batches for each worker that may finish behind a slow one. This is what keeps memory flat."""
PATIENCE = 0.25
CONNECT_SECONDS = 10

Batches = Generator[list[Outcome], None, None]


class Pool(NamedTuple):
    executor: Executor
    workers: int


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def worker_count(workers: int | None) -> int:
    return cores() if workers is None else whole_number("workers", workers, 1, MOST_WORKERS)


@contextmanager
def local_pool(workers: int | None) -> Iterator[Pool]:
    """Each thread only waits on the process that plays its games: see supervisor.py."""
    count = worker_count(workers)
    with ThreadPoolExecutor(count) as executor:
        yield Pool(executor, count)


@contextmanager
def cluster_pool(address: str) -> Iterator[Pool]:
    try:
        from distributed import Client
    except ImportError:
        raise BadInput(
            '--cluster needs the "cluster" extra: run pip install ".[cluster]" in the checkout'
        ) from None
    if not address.strip():  # Dask would start a cluster of its own, on every interface
        raise BadInput("cluster: give a scheduler's address, such as tcp://127.0.0.1:8786")
    logging.getLogger("distributed").setLevel(logging.ERROR)
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        cause = printable(str(error))
        raise BadInput(f"cluster: no Dask scheduler at {quoted(address)} ({cause})") from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            raise BadInput(f"cluster: the scheduler at {quoted(address)} has no workers")
        yield Pool(client.get_executor(pure=False), threads)


def batches_here(plan: Plan, first: int) -> Batches:
    """In this process, where a debugger can reach the bots and nothing can stop one."""
    referee = Referee(plan, Watch())
    for number in range(first, plan.games):
        yield [referee.play(number)]


def batches_on(pool: Pool, plan: Plan, first: int) -> Batches:
    """Outcomes in the order of their games, however the work was shared.

    A batch is empty when none is ready, so that the caller can keep its display alive.
    """
    run = uuid.uuid4().hex
    waiting: list[Future[list[Outcome]]] = []
    size = 1
    try:
        while waiting or first < plan.games:
            running = [future for future in waiting if not future.done()]
            room = min(QUEUED * pool.workers - len(running), AHEAD * pool.workers - len(waiting))
            for _ in range(room):
                # Batches shrink towards the end, so that the workers finish together.
                fair = max(1, (plan.games - first) // (QUEUED * pool.workers))
                if numbers := range(first, plan.games)[: min(size, fair)]:
                    waiting.append(pool.executor.submit(play_batch, run, plan, numbers))
                    running.append(waiting[-1])
                    first = numbers.stop
            if not waiting[0].done():
                wait(running, PATIENCE, FIRST_COMPLETED)
            outcomes = waiting.pop(0).result() if waiting[0].done() else []
            if outcomes:
                size = _next_size(outcomes)
            yield outcomes
    finally:
        for future in waiting:
            future.cancel()
        STAFF.dismiss(run)


def _next_size(outcomes: list[Outcome]) -> int:
    """Enough games to hide the cost of sending them, and few enough to lose little to Ctrl-C."""
    seconds = sum(outcome.seconds for outcome in outcomes) / len(outcomes)
    fitting = int(BATCH_SECONDS / seconds) if seconds else 1
    return max(1, min(fitting, 4 * len(outcomes), LARGEST_BATCH))
