"""Handing out batches of games, and taking their outcomes back in order."""

import uuid
from collections.abc import Generator
from concurrent.futures import FIRST_COMPLETED, Future, wait

from catamaran.arena.referee import Monitor, Outcome, Referee
from catamaran.arena.schedule import Schedule
from catamaran.arena.workers.backends import Backend
from catamaran.arena.workers.pool import POOL
from catamaran.arena.workers.supervisor import play_batch

BATCH_SECONDS = 0.5
LARGEST_BATCH = 500
QUEUED = 2
"""Batches for each worker, so that it never waits for the next."""
AHEAD = 16
"""Batches for each worker that may finish behind a slow one. This is what keeps memory flat."""
POLL_SECONDS = 0.25

Batches = Generator[list[Outcome], None, None]


def batches_on(backend: Backend | None, schedule: Schedule, first: int) -> Batches:
    """Outcomes in the order of their games, however the work was shared.

    Without a backend they are played in this process, where a debugger can reach the bots.
    With one, a batch is empty when none is ready, so that the caller can keep its display alive.
    """
    if backend is None:
        referee = Referee(schedule, Monitor())
        yield from ([referee.play(number)] for number in range(first, schedule.games))
        return
    executor, workers = backend
    run = uuid.uuid4().hex
    waiting: list[Future[list[Outcome]]] = []
    size = 1
    try:
        while waiting or first < schedule.games:
            running = [future for future in waiting if not future.done()]
            room = min(QUEUED * workers - len(running), AHEAD * workers - len(waiting))
            for _ in range(room):
                # Batches shrink towards the end, so that the workers finish together.
                fair = max(1, (schedule.games - first) // (QUEUED * workers))
                if numbers := range(first, schedule.games)[: min(size, fair)]:
                    waiting.append(executor.submit(play_batch, run, schedule, numbers))
                    running.append(waiting[-1])
                    first = numbers.stop
            if not waiting[0].done():
                wait(running, POLL_SECONDS, FIRST_COMPLETED)
            outcomes = waiting.pop(0).result() if waiting[0].done() else []
            if outcomes:
                size = _next_size(outcomes)
            yield outcomes
    finally:
        for future in waiting:
            future.cancel()
        POOL.cancel(run)


def _next_size(outcomes: list[Outcome]) -> int:
    """Enough games to hide the cost of sending them, and few enough to lose little to Ctrl-C."""
    seconds = sum(outcome.seconds for outcome in outcomes) / len(outcomes)
    fitting = int(BATCH_SECONDS / seconds) if seconds else 1
    return max(1, min(fitting, 4 * len(outcomes), LARGEST_BATCH))
