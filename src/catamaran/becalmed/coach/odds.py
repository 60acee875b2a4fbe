"""Who will win from here, if everybody plays their best. See docs/python.md."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from typing import Final, NamedTuple

from catamaran.becalmed.rules.state import State, View
from catamaran.core.contract import Json
from catamaran.core.errors import BadInput
from catamaran.core.move import Move
from catamaran.core.options import whole_number

RACES: Final = 20_000
COACH_RACES: Final = 4_000
FEWEST_COACH_RACES: Final = 10
MOVES_RACED_IN_FULL: Final = 6
LENGTH_RACED_IN_FULL: Final = 40
MOST_RACES: Final = 100_000_000
WORK_PER_RACE: Final = 20_000
"""Several times what Atlantic needs. A long or tangled course runs fewer races than asked."""
NORMAL_95: Final = 1.96

Endings = Mapping[tuple[int, ...], float]
"""The chance of each set of winners."""


class Chances(NamedTuple):
    """For one seat: it wins alone, it shares the win, or it is not among the winners."""

    win: float
    draw: float
    loss: float

    @property
    def worth(self) -> float:
        return self.win - self.loss


@dataclass(frozen=True, slots=True)
class Odds:
    """How a race is likely to end."""

    players: int
    endings: Endings
    races: int = 0
    """How many were simulated; none for exact odds."""
    too_large: bool = False
    """Whether the course is too large to solve, even for two yachts."""

    @property
    def exact(self) -> bool:
        """Whether the odds were solved, and not estimated."""
        return self.races == 0

    @property
    def win(self) -> tuple[float, ...]:
        """Each seat's chance of winning alone. These and ``draw`` sum to 1."""
        return tuple(self.endings.get((seat,), 0.0) for seat in range(self.players))

    @property
    def draw(self) -> float:
        """The chance of a shared win."""
        return draw_chance(self.endings)

    @property
    def shares(self) -> tuple[float, ...]:
        """Each seat's chance, with a draw split equally."""
        return shares(self.endings, self.players)

    @property
    def margin(self) -> float:
        """The widest 95% margin of error among ``win`` and ``draw``; 0 when exact."""
        if self.exact:
            return 0.0
        return max(margin(chance, self.races) for chance in (*self.win, self.draw))

    def for_seat(self, seat: int) -> Chances:
        shared = {seats: chance for seats, chance in self.endings.items() if seat in seats}
        lost = (chance for seats, chance in self.endings.items() if seat not in seats)
        return Chances(self.win[seat], draw_chance(shared), sum(lost, 0.0))

    def to_json(self) -> Json:
        return {
            "win": list(self.win),
            "draw": self.draw,
            "exact": self.exact,
            "margin": self.margin,
            "races": self.races,
            "too_large": self.too_large,
        }


def odds(state: State | View, *, races: int = RACES, seed: int = 0) -> Odds:
    """Each seat's chance of winning from a state or a view, if everybody plays their best.

    The odds are exact for two yachts. For more they come from ``races`` simulated races, and the
    same ``seed`` gives the same answer.

    >>> import catamaran
    >>> found = catamaran.becalmed.odds(catamaran.new("becalmed"))
    >>> [round(chance, 3) for chance in found.win], round(found.draw, 3), found.exact
    ([0.471, 0.466], 0.063, True)
    """
    if isinstance(state, View):
        state = state.state
    if not isinstance(state, State):
        raise BadInput("odds are for a race of Becalmed, and this is not one")
    races = whole_number("races", races, 1, MOST_RACES)
    players = state.options.players
    if state.actor is None:
        return Odds(players, {state.winners: 1.0})

    from catamaran.becalmed.engine.interface import PAIRWISE, engine_for

    engine = engine_for(state.options)
    if state.phase not in ("roll", "rolling"):
        best = engine.best_move(state, engine.best_policy(state.options))
        return odds(state.play(best), races=races, seed=seed)
    if engine.is_exact(state.options):
        return Odds(players, engine.exact_endings(state))
    tally = engine.simulate(state, [PAIRWISE] * players, races, seed, races * WORK_PER_RACE)
    return Odds(players, tally.endings, tally.races, too_large=not engine.is_solved)


def chances_after_each_move(
    view: View, *, races: int = COACH_RACES, seed: int = 0
) -> dict[Move, Chances]:
    """For the acting seat. Every move is tried with the same dice, so luck largely cancels.

    A long course has more decisions and slower races, so each gets fewer, and reviewing a whole
    race takes much the same time on any course.
    """
    seat, moves = view.actor, view.state.offered
    if not isinstance(seat, int):
        return {}
    length = max(view.course.to_go[start] for start in view.course.starts)
    fraction = min(1, MOVES_RACED_IN_FULL / len(moves)) * min(1, LENGTH_RACED_IN_FULL / length) ** 2
    each = max(FEWEST_COACH_RACES, round(races * fraction))
    return {
        move: odds(view.state.play(move), races=each, seed=seed).for_seat(seat) for move in moves
    }


def shares(endings: Endings, players: int) -> tuple[float, ...]:
    """Each seat's wins, with a draw split equally."""
    return tuple(
        sum((chance / len(seats) for seats, chance in endings.items() if seat in seats), 0.0)
        for seat in range(players)
    )


def draw_chance(endings: Endings) -> float:
    return sum((chance for seats, chance in endings.items() if len(seats) > 1), 0.0)


def margin(fraction: float, races: int) -> float:
    """Half of a 95% interval (Agresti and Coull's, which stays accurate near 0 and 1)."""
    padded = races + NORMAL_95**2
    centre = (fraction * races + NORMAL_95**2 / 2) / padded
    return NORMAL_95 * sqrt(centre * (1 - centre) / padded)
