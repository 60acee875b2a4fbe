"""Playing one game of a plan, and ruling on a bot's faults."""

import json
import random
import sys
import traceback
from bdb import BdbQuit
from collections.abc import Callable, Sequence
from dataclasses import replace
from time import perf_counter
from types import TracebackType
from typing import Any

from catamaran.arena import loading
from catamaran.arena.outcome import Clock, Fault, Forfeit, Outcome
from catamaran.arena.schedule import Fixture, Plan
from catamaran.core import playing
from catamaran.core.chance import Chance
from catamaran.core.contract import Bot, Game, State, WarmsUp
from catamaran.core.errors import BadInput
from catamaran.core.move import Move
from catamaran.core.record import Record, Step
from catamaran.core.text import printable

LONGEST_REASON = 300
LONGEST_TRACEBACK = 20_000


class Watch:
    """Told what is about to happen. This one lets it take for ever: see watchdog.py."""

    def loading(self, bot: int) -> None: ...

    def starting(self) -> None: ...

    def preparing(self, seat: int, moves: Sequence[Move]) -> None: ...

    def asking(self, seat: int, moves: Sequence[Move]) -> None: ...

    def finished(self) -> None: ...


class Forfeited(Exception):
    def __init__(self, fault: Fault, reason: str, trace: str = "") -> None:
        self.ruling = (fault, printable(reason[:LONGEST_REASON]), trace[-LONGEST_TRACEBACK:])

    def describe(self, name: str) -> str:
        _, reason, trace = self.ruling
        return "\n".join(map(printable, (*trace.splitlines(), f"{name} {reason}")))


def overran(limit: float) -> str:
    return f"took more than {limit:g} s over a move"


class Player:
    """A bot in one seat of one game. Each game makes its own, so none depends on another."""

    def __init__(self, make: Callable[[], Bot], seat: int, seed: int, built_in: bool) -> None:
        self.make, self.seat, self.seed, self.built_in = make, seat, seed, built_in
        self.bot: Bot | None = None
        self.clock = Clock()
        self.answered = False

    def prepare(self, state: State) -> None:
        """Make the bot and warm it up, off the clock."""
        self._seed_shared_generators("set-up")
        self.answered = False
        with self:
            self.bot = self.make()
            if isinstance(self.bot, WarmsUp):
                self.bot.warm_up(state.view(self.seat))

    def decide(self, rules: Game, state: State, ply: int, limit: float | None) -> Step:
        """The bot's move, played. Raises Forfeited."""
        self._seed_shared_generators(ply)
        rng = playing.bot_stream(self.seed, self.seat, ply)
        self.answered = False
        with self:
            step = playing.bot_step(rules, state, self.seat, self, rng)
        if limit is not None and self.clock.longest > limit:
            raise Forfeited("time", overran(limit))
        return step

    def choose(self, view: Any, rng: random.Random, /) -> str:
        assert self.bot is not None
        began = perf_counter()
        choice = self.bot.choose(view, rng)
        took = perf_counter() - began
        self.clock = self.clock.plus(Clock(1, took, took))
        self.answered = True
        return choice

    def _seed_shared_generators(self, moment: int | str) -> None:
        """Many bots use ``random.choice`` or NumPy in place of ``rng``. They repeat too."""
        if not self.built_in:
            random.seed(f"{self.seed} shared {self.seat} {moment}")
            if numpy := sys.modules.get("numpy"):
                numpy.random.seed(random.getrandbits(32))

    def __enter__(self) -> None:
        """Whatever goes wrong inside is this player's fault."""

    def __exit__(self, kind: object, error: BaseException | None, _: object) -> None:
        if error is None or isinstance(error, KeyboardInterrupt | BdbQuit):
            return
        if self.answered:
            raise Forfeited("illegal", f"played an illegal move: {error}") from None
        if self.bot is None and isinstance(error, BadInput):
            error = error.__cause__ or error  # the author's own, which loading put on one line
        summary = traceback.format_exception_only(error)[-1].strip()
        lines = traceback.format_exception(type(error), error, _theirs(error.__traceback__))
        raise Forfeited("error", f"raised {summary}", "".join(lines)) from None


def _theirs(trace: TracebackType | None) -> TracebackType | None:
    ours = (__file__, playing.__file__, loading.__file__)
    while trace and trace.tb_frame.f_code.co_filename in ours:
        trace = trace.tb_next
    return trace


class Referee:
    def __init__(self, plan: Plan, watch: Watch) -> None:
        """Load every bot. Raises BadInput for one that cannot even be made."""
        self.plan, self.watch = plan, watch
        self.makers = []
        for bot, (name, source) in enumerate(zip(plan.bots, plan.sources, strict=True)):
            watch.loading(bot)
            self.makers.append(loading.bot_maker(plan.rules, name, source))
            self.makers[bot]()

    def player(self, bot: int, seat: int, seed: int) -> Player:
        return Player(self.makers[bot], seat, seed, self.plan.bots[bot] in self.plan.rules.levels)

    def play(self, number: int) -> Outcome:
        plan, watch, fixture = self.plan, self.watch, self.plan.fixture(number)
        players = [self.player(bot, seat, fixture.seed) for seat, bot in enumerate(fixture.bots)]
        record, chance = plan.blank_record(fixture), Chance.from_seed(fixture.seed)
        rules, state, forfeit = record.rules, record.state, None
        moves: list[Move] = []
        began = perf_counter()
        watch.starting()
        while (actor := state.actor) is not None:
            if not isinstance(actor, int):
                for step in playing.chance_steps(rules, state, chance):
                    moves.append(step.move)
                    state = step.after
                continue
            try:
                if players[actor].bot is None:
                    watch.preparing(actor, moves)
                    players[actor].prepare(state)
                watch.asking(actor, moves)
                _, move, state = players[actor].decide(rules, state, len(moves), plan.move_time)
            except Forfeited as error:
                forfeit = Forfeit(actor, len(moves), *error.ruling)
                break
            moves.append(move)
        watch.finished()
        record = replace(record, moves=tuple(moves), state=state)
        outcome = outcome_of(plan, fixture, record, [player.clock for player in players], forfeit)
        return outcome._replace(seconds=perf_counter() - began)


def outcome_of(
    plan: Plan, fixture: Fixture, record: Record, clocks: Sequence[Clock], forfeit: Forfeit | None
) -> Outcome:
    winners = record.state.winners
    if forfeit:
        winners = tuple(seat for seat in range(plan.players) if seat != forfeit.seat)
    text = json.dumps(record.to_json(), indent=1) + "\n" if forfeit or plan.records else None
    return Outcome(*fixture, record.state.scores, winners, tuple(clocks), forfeit, text)
