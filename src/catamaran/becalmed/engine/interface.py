"""The bridge between the readable rules and the kernels, for one course and its house rules."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from threading import Lock
from typing import Final

import numpy as np

from catamaran.becalmed.engine import store
from catamaran.becalmed.engine.board import (
    board_for,
    ending_on,
    rolling_from,
    scratch_for,
    spot_numbers,
)
from catamaran.becalmed.engine.races import Position
from catamaran.becalmed.engine.search import (
    FEWEST_TURNS,
    LOOK_AHEAD,
    PAIRWISE,
    Race,
    choose,
    desk_for,
)
from catamaran.becalmed.engine.single_yacht import expected_turns, open_sea
from catamaran.becalmed.engine.solver import UNSOLVED, Values, edition, solve
from catamaran.becalmed.rules.course import WIND, Course
from catamaran.becalmed.rules.moves import ROLL, Sail
from catamaran.becalmed.rules.options import Options
from catamaran.becalmed.rules.state import State
from catamaran.core.move import Move

SOLVABLE_YACHTS: Final = 2
WIDEST_SEARCHED: Final = 40
"""Choices from one roll. Looking ahead on a course with more would keep the table waiting."""


def navigator_for(options: Options) -> "Navigator":
    return _navigator(options.course, options.nought_rolls_again, options.one_whale_pod)


class Navigator:
    def __init__(self, course: Course, nought_rolls_again: bool, one_whale_pod: bool) -> None:
        self.board = board_for(course, nought_rolls_again, one_whale_pod)
        self.numbers = spot_numbers(course)
        self.sea = open_sea(self.board)
        to_go = np.array([course.to_go[spot] for spot in self.numbers])[self.board.spot_of]
        self.turns = expected_turns(self.sea, np.argsort(to_go, kind="stable"))
        self._key = f"{course.fingerprint} {nought_rolls_again} {one_whale_pod}"
        self._values: Values | None = None
        self._solving = Lock()

    @property
    def values(self) -> Values:
        """Every position of two yachts, or UNSOLVED. The first call may take seconds."""
        with self._solving:
            if self._values is None:
                key = f"{self._key} {edition()}"
                self._values = store.kept(key, lambda: solve(self.board, self.sea, self.turns))
            return self._values

    @cached_property
    def is_narrow(self) -> bool:
        return bool(np.diff(self.sea.first).max() <= WIDEST_SEARCHED)

    def is_exact(self, options: Options) -> bool:
        return len(options.colours) == SOLVABLE_YACHTS and len(self.values) > 0

    def best_skill(self, options: Options) -> int:
        return LOOK_AHEAD if self.is_narrow and not self.is_exact(options) else PAIRWISE

    def race(self, options: Options, skill: int) -> Race:
        """For yachts of that skill at most: the least needs no solver."""
        values = UNSOLVED if skill == FEWEST_TURNS else self.values
        return Race(self.board, self.turns, values, options.players, options.needed_home)

    def position(self, state: State) -> Position:
        spots = [self.numbers[yacht.spot] for yacht in state.yachts]
        fleet = [
            spot if yacht.condition == "free" else self.board.landing[spot]
            for spot, yacht in zip(spots, state.yachts, strict=True)
        ]
        return Position(np.array(fleet, np.int64), state.turn, state.round)

    def choices(self, state: State) -> Iterator[tuple[int, Move]]:
        """Each choice before a player, with the move that makes it or begins to."""
        here = self.numbers[state.yacht.spot]
        for move in state.offered:
            if isinstance(move, Sail):
                spot = self.numbers[move.spot]
                yield ending_on(int(self.board.landing[spot])), move
                if state.options.course.specials.get(move.spot) == WIND:
                    yield rolling_from(spot), move
            else:
                yield rolling_from(here) if move == ROLL else ending_on(here), move

    def best_move(self, state: State, skill: int) -> Move:
        moves = dict(self.choices(state))
        fleet, turn, _ = self.position(state)
        desk = desk_for(scratch_for(self.board), len(fleet))
        desk.scratch.choices[: len(moves)] = list(moves)
        return moves[choose(self.race(state.options, skill), fleet, turn, len(moves), skill, desk)]


_navigator = lru_cache(maxsize=8)(Navigator)
