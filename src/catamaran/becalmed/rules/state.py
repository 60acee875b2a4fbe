"""The rules of a turn. docs/becalmed-rules.md gives them in words."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final, Literal, NamedTuple

from catamaran.becalmed.rules.course import CALM, WHALES, WIND, Special
from catamaran.becalmed.rules.moves import DICE, FINISH, NOUGHT, ROLL, SIX, STAY, Die, Sail
from catamaran.becalmed.rules.notation import read_move
from catamaran.becalmed.rules.options import Options
from catamaran.becalmed.rules.refusals import why_not
from catamaran.becalmed.rules.view import View
from catamaran.becalmed.rules.yachts import Condition, Fleet, Yacht, at_the_start, legal_sails
from catamaran.core.contract import CHANCE, Actor, check_seat
from catamaran.core.errors import IllegalMove
from catamaran.core.move import Move
from catamaran.core.values import put

LAST_ROUND: Final = 2_000

Phase = Literal[
    "roll",  # the yacht must roll
    "rolling",  # the die is in the air
    "sail",  # it must sail what it rolled
    "freed",  # a 6 has freed it: it sails six or rolls again
    "wind",  # it has landed on purple: it rolls again or stays
    "over",
]
Outcome = Literal[
    "rolled",  # and has somewhere to sail
    "nought",
    "held",  # the whales keep it
    "freed",
    "forfeit",  # it had nowhere to sail
    "sailed",
    "stayed",
]

_MUST_ROLL: Final = (ROLL,)
_ROLL_OR_STAY: Final = (ROLL, STAY)
_CHANCES: Final[Mapping[Move, float]] = dict.fromkeys(DICE, 1 / len(DICE))
_ON_LANDING: Final[Mapping[Special | None, Condition]] = {
    WHALES: "held",
    CALM: "becalmed",
    WIND: "free",
    None: "free",
}


class Event(NamedTuple):
    """What the latest roll has come to."""

    turn: int
    die: int
    outcome: Outcome
    origin: str
    """Where the yacht lay before."""


class State(NamedTuple):
    """A moment of a race. A named tuple, as the quickest immutable value that Python builds."""

    options: Options
    yachts: Fleet
    """In the order of their turns."""
    rolls: tuple[int, ...]
    """How often each yacht has rolled."""
    round: int
    turn: int
    """Which of ``yachts`` is to move."""
    actor: Actor
    phase: Phase
    offered: tuple[Move, ...]
    last: Event | None = None
    missed: tuple[int, ...] = ()
    """The becalmed yachts whose turns went by after the last move."""

    @classmethod
    def begin(cls, options: Options) -> State:
        yachts = at_the_start(options)
        return cls(options, yachts, (0,) * len(yachts), 1, 0, 0, "roll", _MUST_ROLL)

    @property
    def yacht(self) -> Yacht:
        """The one whose turn it is."""
        return self.yachts[self.turn]

    @property
    def die(self) -> int | None:
        """The face last rolled."""
        return None if self.last is None else self.last.die

    @property
    def scores(self) -> tuple[int, ...]:
        return _yachts_home(self.options, self.yachts)

    @property
    def winners(self) -> tuple[int, ...]:
        if self.phase != "over":
            return ()
        return _finishers(self.options, self.yachts) or tuple(range(self.options.players))

    def moves(self) -> tuple[Move, ...]:
        return self.offered

    def chances(self) -> Mapping[Move, float]:
        return {**_CHANCES} if self.phase == "rolling" else {}

    def view(self, seat: int | None) -> View:
        check_seat(seat, self.options.players)
        return View(self, seat)

    def play(self, move: str) -> State:
        if not isinstance(move, Move):
            move = read_move(self, move)
        if move not in self.offered:
            raise IllegalMove(why_not(self, move))
        if isinstance(move, Die):
            return self._rolled(move.face)
        if isinstance(move, Sail):
            return self._sailed(move.spot)
        if move == ROLL:
            options, yachts, rolls, round_, turn, _, _, _, last, _ = self
            return State(options, yachts, rolls, round_, turn, CHANCE, "rolling", DICE, last)
        stayed = Event(self.turn, self.die or NOUGHT, "stayed", self.yacht.spot)
        return self._turn_ended(self.yachts, self.rolls, stayed)

    def _rolled(self, die: int) -> State:
        turn, yacht = self.turn, self.yachts[self.turn]
        rolls = put(self.rolls, turn, self.rolls[turn] + 1)
        if yacht.condition == "held":
            return self._rolled_among_whales(die, rolls)
        if die == NOUGHT:
            return self._turn_ended(self.yachts, rolls, Event(turn, die, "nought", yacht.spot))
        if sails := legal_sails(self.options, self.yachts, yacht, die):
            event = Event(turn, die, "rolled", yacht.spot)
            return self._turn_continued(self.yachts, rolls, event, "sail", sails)
        return self._turn_ended(self.yachts, rolls, Event(turn, die, "forfeit", yacht.spot))

    def _rolled_among_whales(self, die: int, rolls: tuple[int, ...]) -> State:
        turn, yacht = self.turn, self.yacht
        if die not in (NOUGHT, SIX):
            return self._turn_ended(self.yachts, rolls, Event(turn, die, "held", yacht.spot))
        yachts = put(self.yachts, turn, yacht.freed())
        event = Event(turn, die, "freed", yacht.spot)
        if die == SIX:
            sails = legal_sails(self.options, self.yachts, yacht, SIX)
            return self._turn_continued(yachts, rolls, event, "freed", (*sails, ROLL))
        if self.options.nought_rolls_again:
            return self._turn_continued(yachts, rolls, event, "roll", _MUST_ROLL)
        return self._turn_ended(yachts, rolls, event)

    def _sailed(self, spot: str) -> State:
        turn, yacht = self.turn, self.yachts[self.turn]
        special = self.options.course.specials.get(spot)
        landed = Yacht(yacht.colour, yacht.seat, spot, _ON_LANDING[special])
        yachts = put(self.yachts, turn, landed)
        event = Event(turn, self.die or NOUGHT, "sailed", yacht.spot)
        if special == WIND:
            return self._turn_continued(yachts, self.rolls, event, "wind", _ROLL_OR_STAY)
        return self._turn_ended(yachts, self.rolls, event)

    def _turn_continued(
        self,
        yachts: Fleet,
        rolls: tuple[int, ...],
        event: Event,
        phase: Phase,
        offered: tuple[Move, ...],
    ) -> State:
        seat = yachts[self.turn].seat
        return State(
            self.options, yachts, rolls, self.round, self.turn, seat, phase, offered, event
        )

    def _turn_ended(self, yachts: Fleet, rolls: tuple[int, ...], event: Event) -> State:
        """Play passes to the next yacht that can roll, unless a completed round ends the race."""
        options, round_, turn = self.options, self.round, self.turn
        missed: tuple[int, ...] = ()
        while True:
            turn += 1
            if turn == len(yachts):
                if round_ == LAST_ROUND or _finishers(options, yachts):
                    return State(options, yachts, rolls, round_, 0, None, "over", (), event, missed)
                round_, turn = round_ + 1, 0
            yacht = yachts[turn]
            if yacht.condition == "becalmed":
                yachts, missed = put(yachts, turn, yacht.freed()), (*missed, turn)
            elif yacht.spot != FINISH:
                seat = yacht.seat
                return State(
                    options, yachts, rolls, round_, turn, seat, "roll", _MUST_ROLL, event, missed
                )

    def __repr__(self) -> str:
        fleet = ", ".join(f"{yacht.colour} on {yacht.spot}" for yacht in self.yachts)
        doing = "over" if self.phase == "over" else f"{self.yacht.colour}: {self.phase}"
        return f"<Becalmed, round {self.round}, {fleet}; {doing}>"

    def _repr_svg_(self) -> str:
        return self.view(None)._repr_svg_()


def _yachts_home(options: Options, yachts: Fleet) -> tuple[int, ...]:
    home = [yacht.seat for yacht in yachts if yacht.is_home]
    return tuple(home.count(seat) for seat in range(options.players))


def _finishers(options: Options, yachts: Fleet) -> tuple[int, ...]:
    for yacht in yachts:  # asked after every round, when mostly nobody is home
        if yacht.spot == FINISH:
            home = _yachts_home(options, yachts)
            return tuple(seat for seat, count in enumerate(home) if count >= options.needed_home)
    return ()
