"""Running a bot that cannot be trusted to work: timed, seeded, and with its faults caught."""

import random
import sys
import traceback
from bdb import BdbQuit
from collections.abc import Callable
from time import perf_counter
from types import TracebackType
from typing import Any, Literal, NamedTuple

from catamaran.core import bot_loader, playing
from catamaran.core.contract import Bot, Game, State, WarmsUp
from catamaran.core.errors import BadInput
from catamaran.core.record import Step
from catamaran.core.text import printable

LONGEST_REASON = 300
LONGEST_TRACEBACK = 20_000

Fault = Literal["error", "illegal", "time", "crash"]


class Timing(NamedTuple):
    """The time that a bot took over its moves."""

    moves: int = 0
    seconds: float = 0.0
    longest: float = 0.0

    def plus(self, other: "Timing") -> "Timing":
        longest = max(self.longest, other.longest)
        return Timing(self.moves + other.moves, self.seconds + other.seconds, longest)


class BotFailed(Exception):
    def __init__(self, seat: int, fault: Fault, reason: str, trace: str = "") -> None:
        self.seat, self.fault = seat, fault
        self.reason, self.trace = printable(reason[:LONGEST_REASON]), trace[-LONGEST_TRACEBACK:]

    def describe(self, name: str) -> str:
        return "\n".join(map(printable, (*self.trace.splitlines(), f"{name} {self.reason}")))


def timeout_reason(limit: float) -> str:
    return f"took more than {limit:g} s over a move"


class BotRunner:
    """A bot in one seat of one game. Each game makes its own, so none depends on another."""

    def __init__(self, make: Callable[[], Bot], seat: int, seed: int, built_in: bool) -> None:
        self.make, self.seat, self.seed, self.built_in = make, seat, seed, built_in
        self.bot: Bot | None = None
        self.timing = Timing()
        self.answered = False

    def prepare(self, state: State) -> None:
        """Make the bot and warm it up, untimed. Raises BotFailed."""
        self._seed_global_generators("set-up")
        with self:
            self.bot = self.make()
            if isinstance(self.bot, WarmsUp):
                self.bot.warm_up(state.view(self.seat))

    def decide(self, rules: Game, state: State, ply: int, limit: float | None) -> Step:
        """The bot's move, played. Raises BotFailed."""
        self._seed_global_generators(ply)
        rng = playing.bot_stream(self.seed, self.seat, ply)
        with self:
            step = playing.bot_step(rules, state, self.seat, self, rng)
        if limit is not None and self.timing.longest > limit:
            raise BotFailed(self.seat, "time", timeout_reason(limit))
        return step

    def choose(self, view: Any, rng: random.Random, /) -> str:
        assert self.bot is not None
        began = perf_counter()
        choice = self.bot.choose(view, rng)
        took = perf_counter() - began
        self.timing = self.timing.plus(Timing(1, took, took))
        self.answered = True
        return choice

    def _seed_global_generators(self, label: int | str) -> None:
        """Many bots use ``random.choice`` or NumPy in place of ``rng``, and must repeat too."""
        if not self.built_in:
            random.seed(f"{self.seed} shared {self.seat} {label}")
            if numpy := sys.modules.get("numpy"):
                numpy.random.seed(random.getrandbits(32))

    def __enter__(self) -> None:
        """Any exception inside ``with self`` becomes BotFailed."""
        self.answered = False

    def __exit__(self, kind: object, error: BaseException | None, _: object) -> None:
        if error is None or isinstance(error, KeyboardInterrupt | BdbQuit):
            return
        if self.answered:
            raise BotFailed(self.seat, "illegal", f"played an illegal move: {error}") from None
        if self.bot is None and isinstance(error, BadInput):
            error = error.__cause__ or error  # the author's own, which the loader put on one line
        summary = traceback.format_exception_only(error)[-1].strip()
        lines = traceback.format_exception(type(error), error, _bots_frames(error.__traceback__))
        raise BotFailed(self.seat, "error", f"raised {summary}", "".join(lines)) from None


def _bots_frames(trace: TracebackType | None) -> TracebackType | None:
    ours = (__file__, playing.__file__, bot_loader.__file__)
    while trace and trace.tb_frame.f_code.co_filename in ours:
        trace = trace.tb_next
    return trace
