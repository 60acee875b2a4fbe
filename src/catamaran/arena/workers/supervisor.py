"""The task that an executor runs: a batch of games, in a process that a bot is free to wreck."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO, cast

from catamaran.arena.outcome import Clock, Forfeit, Outcome
from catamaran.arena.referee import outcome_of, overran
from catamaran.arena.schedule import Plan
from catamaran.arena.workers.watchdog import DEFAULT_MOVE_TIME, SET_UP_TIME, Doing, Remains
from catamaran.arena.workers.worker import OUTCOMES, send
from catamaran.core.errors import BadInput

MOST_DEATHS = 5
"""In one game, wherever they come."""

# -P keeps a random.py in the author's folder from standing in for Python's own.
_COMMAND = [sys.executable, "-P", "-c", "from catamaran.arena.workers.worker import main; main()"]
_ONE_THREAD = {f"{library}_NUM_THREADS": "1" for library in ("OMP", "OPENBLAS", "MKL")}
_SETTINGS = {
    "PYTHONHASHSEED": "0",  # or a bot that loops over a set would differ from worker to worker
    "PYTHONBREAKPOINT": "0",
    "PYTHONIOENCODING": "utf-8:replace",
}


class Worker:
    """A process that plays the games of one run."""

    def __init__(self, run: str, plan: Plan) -> None:
        self.run, self.unsent = run, [plan]
        self.scratch = TemporaryDirectory(prefix="catamaran-arena-", ignore_cleanup_errors=True)
        path = {"PYTHONPATH": os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path)}
        self.process = subprocess.Popen(
            [*_COMMAND, self.scratch.name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=plan.folder if Path(plan.folder).is_dir() else None,
            env=_ONE_THREAD | dict(os.environ) | _SETTINGS | path,
            # Out of reach of the terminal's Ctrl-C, which would pass for a crash.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.requests = cast(BinaryIO, self.process.stdin)
        self.answers = cast(BinaryIO, self.process.stdout)

    def play(self, numbers: range) -> Iterator[Outcome]:
        """The games' outcomes, which stop short if the process dies."""
        cut_short = suppress(EOFError, OSError, pickle.UnpicklingError)
        file = Path(self.scratch.name, OUTCOMES)
        with cut_short:
            if self.unsent:
                send(self.requests, self.unsent.pop())
            send(self.requests, numbers)
            if refusal := pickle.load(self.answers):
                raise refusal
        with cut_short, file.open("rb") as outcomes:
            while True:
                yield pickle.load(outcomes)
        file.unlink(missing_ok=True)

    def bury(self) -> Remains:
        self.process.kill()
        self.process.wait()
        remains = Remains.read(Path(self.scratch.name))
        for pipe in (self.requests, self.answers):
            with suppress(OSError):
                pipe.close()
        self.scratch.cleanup()
        return remains


class Dismissed(Exception):
    """The run no longer wants this batch."""


class Staff:
    """This process's workers, kept between batches since a bot can be slow to load."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.idle: list[Worker] = []
        self.busy: set[Worker] = set()
        self.dismissed: set[str] = set()

    def hire(self, run: str, plan: Plan) -> Worker:
        with self.lock:
            if run in self.dismissed:
                raise Dismissed
            self._bury([each for each in self.idle if each.process.poll() is not None])
            if worker := next((each for each in self.idle if each.run == run), None):
                self.idle.remove(worker)
            worker = worker or Worker(run, plan)
            self.busy.add(worker)
            return worker

    def release(self, worker: Worker, healthy: bool) -> Remains | None:
        with self.lock:
            self.busy.remove(worker)
            if healthy and worker.run not in self.dismissed:
                self.idle.append(worker)
                return None
        return worker.bury()

    def dismiss(self, run: str) -> None:
        """End the run's workers now, even in the middle of a game."""
        with self.lock:
            self.dismissed.add(run)
            self._bury([worker for worker in self.idle if worker.run == run])
            for worker in self.busy:
                if worker.run == run:
                    worker.process.kill()

    def _bury(self, workers: list[Worker]) -> None:
        for worker in workers:
            self.idle.remove(worker)
            worker.bury()


STAFF = Staff()


def play_batch(run: str, plan: Plan, numbers: range) -> list[Outcome]:
    """Play every game, whatever happens to the processes that play them."""
    outcomes: list[Outcome] = []
    deaths: list[tuple[int, Remains]] = []
    while left := numbers[len(outcomes) :]:
        worker = STAFF.hire(run, plan)
        try:
            outcomes += worker.play(left)
        finally:
            finished = len(outcomes) == len(numbers)
            remains = STAFF.release(worker, healthy=finished)
        if remains and not finished:
            number = numbers[len(outcomes)]
            earlier = [each for game, each in deaths if game == number]
            deaths.append((number, remains))
            if _was_no_accident(remains, earlier):
                outcomes.append(_forfeit(plan, number, remains, worker.process.returncode))
    return outcomes


def _was_no_accident(remains: Remains, earlier: list[Remains]) -> bool:
    """A worker may have been killed from outside, so the bot is blamed only for a second death
    at the same move. Until then the game is played again, to the same result.
    """
    if len(earlier) + 1 >= MOST_DEATHS:
        return True
    if remains.doing is Doing.LOADING:
        return remains.timed_out
    if remains.doing is Doing.NOTHING:
        return False
    same_move = any((each.doing, each.moves) == (remains.doing, remains.moves) for each in earlier)
    return remains.timed_out or same_move


def _forfeit(plan: Plan, number: int, remains: Remains, status: int) -> Outcome:
    ended = f"ended its process (exit status {status})"
    slow = f"took more than {SET_UP_TIME:g} s to get ready"
    if remains.doing is Doing.NOTHING:
        raise RuntimeError(f"a worker keeps dying with no bot at work (exit status {status})")
    if remains.doing is Doing.LOADING:
        cause = slow if remains.timed_out else f"{ended} as it loaded"
        raise BadInput(f"{plan.labels[remains.who]}: it {cause}")
    if remains.doing is Doing.CHOOSING:
        slow = overran(plan.move_time or DEFAULT_MOVE_TIME)
    fixture = plan.fixture(number)
    record = plan.blank_record(fixture).extended(remains.moves)
    forfeit = Forfeit(remains.who, len(remains.moves), "crash", ended, remains.stack)
    if remains.timed_out:
        forfeit = forfeit._replace(fault="time", reason=slow)
    return outcome_of(plan, fixture, record, [Clock()] * plan.players, forfeit)
