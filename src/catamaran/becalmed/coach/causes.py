"""Why one move is better than another: of all that favours it, the thing that counts for most.

The ranking is given, and a cause is sought only on its side, so no cause argues against it.
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import TYPE_CHECKING, Final, NamedTuple

from catamaran.becalmed.coach.next_roll import NextRoll, next_roll
from catamaran.becalmed.courses.course import WHALES, Colour, Special
from catamaran.becalmed.courses.routes import FINISH
from catamaran.becalmed.rules.moves import Sail
from catamaran.becalmed.rules.state import State
from catamaran.core.move import Move

if TYPE_CHECKING:
    from catamaran.becalmed.engine.interface import Prospect

NOTICEABLE_TURNS: Final = 0.05
NOTICEABLE_CHANCE: Final = 0.01
WIDEST_BY_LUCK: Final = 0.03
FAR_BEHIND: Final = -0.3
LEAST_SHARE: Final = 0.3
"""A cause must make up this much of all that favours the better move."""


class Kind(Enum):
    HOME = auto()
    HAZARD = auto()
    EXTRA_ROLL = auto()
    DISTANCE = auto()
    FINISH_IN_REACH = auto()
    WIND_IN_REACH = auto()
    TROUBLE_IN_REACH = auto()
    WATER_BEYOND = auto()
    DEADLINE = auto()
    GAMBLE = auto()
    BLOCKING = auto()
    BLOCK_IN_REACH = auto()
    BLOCKED = auto()
    OWN_YACHT = auto()
    POSITION = auto()
    """The model leaves out the later blocks that a player will go out of their way to make."""
    TRIALS = auto()
    """The gap may be the luck of the simulated races."""


class Option(NamedTuple):
    """A move, and where it leaves the yacht."""

    move: Move
    spot: str
    special: Special | None
    """What it lands on; nothing if it does not sail."""
    gain: int
    """How many spots nearer home."""
    next: NextRoll
    prospect: Prospect


class Cause(NamedTuple):
    kind: Kind
    turns: float = 0.0
    """Those that are saved, or that another yacht loses; for a deadline, those allowed."""
    others: tuple[Colour, ...] = ()
    """The other yachts that it concerns, the most affected first."""


@lru_cache(maxsize=16)
def options_in(state: State) -> dict[Move, Option]:
    from catamaran.becalmed.engine.interface import engine_for

    course, here, options = state.options.course, state.yacht.spot, {}
    for move, prospect in engine_for(state.options).prospects(state).items():
        spot = move.spot if isinstance(move, Sail) else here
        special = course.specials.get(spot) if isinstance(move, Sail) else None
        gain = course.to_go[here] - course.to_go[spot]
        options[move] = Option(move, spot, special, gain, next_roll(course, spot), prospect)
    return options


def cause(state: State, better: Option, worse: Option, gap: float) -> Cause:
    """``gap`` is how much more the better move is worth."""
    if better.spot == FINISH:
        return Cause(Kind.HOME)
    pace = _pace(state, better, worse)
    ours, theirs = better.prospect, worse.prospect
    effects = [
        (ours.edge - theirs.edge, pace),
        (sum(ours.threats) - sum(theirs.threats), Cause(Kind.BLOCK_IN_REACH)),
        *_traffic(state, better, worse),
    ]
    to_explain = gap - sum(min(worth, 0) for worth, _ in effects)
    for worth, found in sorted(effects, key=lambda effect: -effect[0]):
        if found and worth >= LEAST_SHARE * to_explain:
            return found
    if pace and pace.kind is not Kind.DEADLINE:
        return pace
    if gap < WIDEST_BY_LUCK and len(state.yachts) > 2:
        return Cause(Kind.TRIALS)
    gambles = better.special == WHALES != worse.special and better.gain > worse.gain
    return Cause(Kind.GAMBLE if gambles and better.prospect.edge < FAR_BEHIND else Kind.POSITION)


def _pace(state: State, better: Option, worse: Option) -> Cause | None:
    """What favours the better move with the sea to itself."""
    saved = worse.prospect.turns - better.prospect.turns
    if saved >= NOTICEABLE_TURNS:
        return Cause(_time_saver(state, better, worse, saved), saved)
    lead = better.prospect.home_by - worse.prospect.home_by
    turns = int((lead * better.prospect.deadlines).argmax())
    return Cause(Kind.DEADLINE, turns) if lead[turns] >= NOTICEABLE_CHANCE else None


def _time_saver(state: State, better: Option, worse: Option, saved: float) -> Kind:
    ours, theirs = better.prospect.landing, worse.prospect.landing
    turns_a_spot = (worse.prospect.turns - theirs) / state.options.course.to_go[worse.spot]
    parts = {
        Kind.HAZARD: max(theirs, 0) - max(ours, 0) if worse.special != better.special else 0,
        Kind.EXTRA_ROLL: min(theirs, 0) - min(ours, 0),
        Kind.DISTANCE: (better.gain - worse.gain) * turns_a_spot,
    }
    parts[Kind.WATER_BEYOND] = saved - sum(parts.values())
    most = max(parts, key=parts.__getitem__)
    if most in (Kind.HAZARD, Kind.EXTRA_ROLL) or (most is Kind.DISTANCE and worse.gain < 0):
        return most
    if WHALES in (better.special, worse.special):  # a held yacht's next roll is not for sailing
        return most
    if better.next.finish > worse.next.finish:
        return Kind.FINISH_IN_REACH
    wind, trouble = better.next.wind - worse.next.wind, worse.next.trouble - better.next.trouble
    if most is Kind.DISTANCE or wind + trouble <= 0:
        return most
    return Kind.WIND_IN_REACH if wind > trouble else Kind.TROUBLE_IN_REACH


def _traffic(state: State, better: Option, worse: Option) -> Iterator[tuple[float, Cause | None]]:
    """What the difference in each side's delays is worth, and its cause if that helps."""
    change = better.prospect.delays - worse.prospect.delays
    lost, colours = change.sum(axis=1), state.options.colours
    worths = lost * (better.prospect.stakes + worse.prospect.stakes) / 2
    own = [number for number, yacht in enumerate(state.yachts) if yacht.seat == state.yacht.seat]
    for number in own:
        if number == state.turn:
            found = Cause(Kind.BLOCKED, -lost[number], (colours[change[number].argmin()],))
        else:
            found = Cause(Kind.OWN_YACHT, -lost[number], (colours[number],))
        yield worths[number], found if found.turns >= NOTICEABLE_TURNS else None
    rivals = sorted(set(range(len(colours))) - set(own), key=lambda number: -lost[number])
    longest = lost[rivals[0]]
    held = tuple(colours[number] for number in rivals if lost[number] > longest / 2)
    found = Cause(Kind.BLOCKING, longest, held)
    yield worths[rivals].sum(), found if longest >= NOTICEABLE_TURNS else None
