"""A bounded pool of processes, for work that would hold up the event loop.

Threads would not do: Numba's compiler holds the interpreter's lock, and a thread that overruns
cannot be stopped.
"""

import asyncio
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any, TypeVar, TypeVarTuple, cast

from catamaran.core.errors import BadInput

# At least three, so that a long job and a solve leave one for the bots. They start when needed.
FEWEST_WORKERS = 3
MOST_WORKERS = 8
LONGEST_QUEUE = 32
NICENESS = 5

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class WorkFailed(Exception):
    """The job raised, or its process died."""


class Overrun(WorkFailed):
    """The job took too long, and was stopped."""


class Busy(WorkFailed):
    """Too many jobs are waiting already."""


class Pool:
    def __init__(self) -> None:
        size = min(max(os.cpu_count() or 1, FEWEST_WORKERS), MOST_WORKERS)
        self._slots = asyncio.Semaphore(size)
        self._ordinary_slots = asyncio.Semaphore(size - 2)
        self._ordinary_jobs = 0
        self._idle: list[_Worker] = []
        self._waiters = ThreadPoolExecutor(size, "worker-waiter")

    async def run(self, job: Callable[[*Ts], T], *arguments: *Ts, seconds: float) -> T:
        """``job(*arguments)`` in another process, so both must pickle. It gives way to bots.

        BadInput comes through as it is. Anything else that goes wrong is a WorkFailed.
        """
        if self._ordinary_jobs >= LONGEST_QUEUE:
            raise Busy
        self._ordinary_jobs += 1
        try:
            async with self._ordinary_slots:
                return await self.run_urgent(job, *arguments, seconds=seconds)
        finally:
            self._ordinary_jobs -= 1

    async def run_urgent(self, job: Callable[[*Ts], T], *arguments: *Ts, seconds: float) -> T:
        """As ``run``, for a short job that a player is waiting on."""
        async with self._slots:
            worker = self._take()
            loop = asyncio.get_running_loop()
            try:
                result, error = await loop.run_in_executor(
                    self._waiters, worker.call, job, arguments, seconds
                )
            except BaseException:
                worker.stop()
                raise
            self._idle.append(worker)
        if error is not None:
            raise error
        return cast(T, result)

    def stop(self) -> None:
        for worker in self._idle:
            worker.stop()
        self._waiters.shutdown(wait=False)

    def _take(self) -> "_Worker":
        while self._idle:
            if (worker := self._idle.pop()).alive:  # the last one used has the most loaded
                return worker
        return _Worker()


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=[theirs], daemon=True)
        self._process.start()
        theirs.close()

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def call(self, job: object, arguments: object, seconds: float) -> tuple[Any, Exception | None]:
        try:
            self._pipe.send((job, arguments))
            if not self._pipe.poll(seconds):
                raise Overrun(f"it was stopped after {seconds:g} s")
            answer: tuple[Any, Exception | None] = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkFailed("its process died") from None
        return answer

    def stop(self) -> None:
        self._process.kill()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    try:
        while True:
            job, arguments = pipe.recv()
            pipe.send(_attempt(job, arguments))
    except (EOFError, OSError):
        return


def _attempt(job: Callable[..., object], arguments: tuple[object, ...]) -> tuple[object, object]:
    try:
        return job(*arguments), None
    except BadInput as error:
        return None, error
    except Exception:
        return None, WorkFailed(traceback.format_exc())


def _end_with_the_server() -> None:
    """Even after kill -9, and even in the middle of a job."""
    if (server := multiprocessing.parent_process()) is not None:
        server.join()
    os._exit(0)
