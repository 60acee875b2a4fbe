"""What a choice leaves, in terms that the coach can put into words: turns, delays and deadlines.

This is a model of the race in which each yacht sails alone, less the turns that it loses to each
other yacht. It never ranks moves. It says which part of a ranking each of those accounts for.
"""

from collections.abc import Iterator
from typing import Final, NamedTuple

import numpy as np

from catamaran.becalmed.engine import rules
from catamaran.becalmed.engine.rules import FACES, HOME, WHITE, Board, Floats, Ints
from catamaran.becalmed.engine.single_yacht import SoloChoices
from catamaran.becalmed.engine.solver import Values

MOST_TURNS: Final = 400
ROLLS_IN_A_TURN: Final = 4
"""A longer run of wind is too rare to matter."""
MOST_WORK: Final = 100_000_000
"""Choices evaluated. On a tangled course, the later deadlines are left out."""
STILL_BEHIND: Final = 0.5
"""A rough chance that a yacht which could be blocked now still can be next turn."""


class Prospect(NamedTuple):
    """For the yacht on turn, after one move."""

    turns: float
    """How many more it would need, on average, with the sea to itself."""
    landing: float
    """The part of those that the spot itself costs: 1 for a calm, and -1 for another roll."""
    home_by: Floats
    """Its chance of being home after 0 more turns, 1, and so on."""
    edge: float
    """Its player's chance of winning less that of losing, if no yacht were in another's way."""
    stakes: Floats
    """By yacht: how that edge changes if the yacht loses a turn."""
    delays: Floats
    """The turns that each yacht can expect to lose, by that yacht and by the one in its way."""
    deadlines: Floats
    """Like ``home_by``: how much it matters to be home by then."""
    threats: list[float]
    """For each face with which its next roll could block a rival to advantage, the edge to gain."""


def home_within(solo: SoloChoices, turns: Floats) -> Floats:
    """By a number of turns and a place: the best chance of being home by then, alone."""
    affordable = MOST_WORK // (ROLLS_IN_A_TURN * len(solo.choices))
    horizon = max(3, min(int(2 * turns.max()) + 20, MOST_TURNS, affordable))
    within = np.zeros((horizon, len(turns)))
    within[:, HOME] = 1
    for left in range(1, horizon):
        within[left] = within[left - 1]
        for _ in range(ROLLS_IN_A_TURN):
            by_choice = within[left - 1 : left + 1].T.ravel()  # as choices are numbered
            by_roll = np.maximum.reduceat(by_choice[solo.choices], solo.first[:-1])
            within[left] = by_roll.reshape(-1, FACES).mean(axis=1)
    return within


def delays_between(table: Values, fleet: Ints, next_turn: int) -> Floats:
    delays = np.zeros((len(fleet), len(fleet)))
    for second in range(len(fleet) if len(table) else 0):
        for first in range(second):
            pair = table[fleet[first], fleet[second], int(first < next_turn <= second)]
            delays[first, second], delays[second, first] = pair.real, pair.imag
    return delays


class Model(NamedTuple):
    board: Board
    solo: SoloChoices
    turns: Floats
    within: Floats
    delays: Values
    """Empty on a course too large for them."""
    players: int
    needed_home: int

    def prospect(self, before: Ints, turn: int, choice: int) -> Prospect:
        place, again = rules.place_of(choice), rules.rolls_again(choice)
        fleet = before.copy()
        fleet[turn] = place
        to_roll = turn + 1 - again  # the first yacht that has a turn left in this round
        home_by = [
            self.within[1:, each] if yacht >= to_roll else self.within[:-1, each]
            for yacht, each in enumerate(fleet)
        ]
        seat, turns = turn % self.players, float(self.turns[place]) - again
        edge = self._edge(home_by, seat)
        rivals = self._rivals(home_by, seat)
        stakes = (
            np.array([self._edge(_delayed(home_by, n), seat) for n in range(len(fleet))]) - edge
        )
        likely = (1 if again else STILL_BEHIND) / FACES
        return Prospect(
            turns=turns,
            landing=turns - float(self.turns[self.board.spot_of[place]]),
            home_by=home_by[turn],
            edge=edge,
            stakes=stakes,
            delays=delays_between(self.delays, fleet, to_roll % len(fleet)),
            deadlines=np.append(rivals[1:], 1) - _later(rivals),
            threats=[likely * gain for gain in self._blocks(fleet, turn, stakes) if gain > 0],
        )

    def _blocks(self, fleet: Ints, turn: int, stakes: Floats) -> Iterator[float]:
        """For each face, how much better it is to land on the whales than anywhere else."""
        if not len(self.delays):
            return
        first, moved = self.solo.first, fleet.copy()
        for slot in range(fleet[turn] * FACES, (fleet[turn] + 1) * FACES):
            best: dict[bool, float] = {}
            for choice in self.solo.choices[first[slot] : first[slot + 1]]:
                moved[turn] = place = rules.place_of(choice)
                lost = delays_between(self.delays, moved, (turn + 1) % len(fleet)).sum(axis=1)
                lost[turn] += self.turns[place] - rules.rolls_again(choice)
                blocks = self.board.kind[place] == WHITE
                best[blocks] = max(best.get(blocks, -np.inf), float(stakes @ lost))
            yield best[True] - best[False] if len(best) == 2 else 0

    def _edge(self, home_by: list[Floats], seat: int) -> float:
        own, rivals = self._finished(home_by, seat), self._rivals(home_by, seat)
        return float((own - _later(own)) @ (1 - rivals) - (rivals - _later(rivals)) @ (1 - own))

    def _rivals(self, home_by: list[Floats], seat: int) -> Floats:
        others = (other for other in range(self.players) if other != seat)
        return _any([self._finished(home_by, other) for other in others])

    def _finished(self, home_by: list[Floats], seat: int) -> Floats:
        yachts = home_by[seat :: self.players]
        return _any(yachts) if self.needed_home == 1 else yachts[0] * yachts[1]


def _any(chances: list[Floats]) -> Floats:
    either: Floats = 1 - np.prod(1 - np.array(chances), axis=0)
    return either


def _later(chances: Floats) -> Floats:
    return np.append(0, chances[:-1])


def _delayed(home_by: list[Floats], yacht: int) -> list[Floats]:
    return [_later(each) if number == yacht else each for number, each in enumerate(home_by)]
