"""All that the rest of the package asks of the engine, in the readable rules' terms."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, partial
from threading import RLock
from typing import Final

import numpy as np

from catamaran.becalmed.courses.course import WIND, Course
from catamaran.becalmed.engine import rules, search
from catamaran.becalmed.engine.cache import cached
from catamaran.becalmed.engine.delays import DELAYS_VERSION, expected_delays
from catamaran.becalmed.engine.race_model import Model, Prospect, home_within
from catamaran.becalmed.engine.races import Position, Tally, run_races
from catamaran.becalmed.engine.rules import Floats
from catamaran.becalmed.engine.search import FEWEST_TURNS, LOOK_AHEAD, PAIRWISE, Race
from catamaran.becalmed.engine.single_yacht import expected_turns, solo_choices
from catamaran.becalmed.engine.solver import SOLVER_VERSION, UNSOLVED, Values, solve
from catamaran.becalmed.engine.weights import NO_WEIGHTS, pair_shares, pair_weights
from catamaran.becalmed.rules.moves import ROLL, Sail
from catamaran.becalmed.rules.options import Options
from catamaran.becalmed.rules.state import State
from catamaran.core.move import Move

__all__ = ["FEWEST_TURNS", "LOOK_AHEAD", "PAIRWISE", "Engine", "Prospect", "engine_for"]

SOLVABLE_YACHTS: Final = 2
WIDEST_SEARCHED: Final = 40
"""Choices from one roll. Looking ahead on a course with more would keep the players waiting."""


def engine_for(options: Options) -> "Engine":
    return _engine(options.course, options.nought_rolls_again, options.one_whale_pod)


class Engine:
    """The kernels, set up for one course and its house rules."""

    def __init__(self, course: Course, nought_rolls_again: bool, one_whale_pod: bool) -> None:
        self.board = rules.board_for(course, nought_rolls_again, one_whale_pod)
        self.numbers = rules.spot_numbers(course)
        self.solo = solo_choices(self.board)
        to_go = np.array([course.to_go[spot] for spot in self.numbers])[self.board.spot_of]
        self.turns = expected_turns(self.solo, np.argsort(to_go, kind="stable"))
        self._key = f"{course.fingerprint} {nought_rolls_again} {one_whale_pod} {SOLVER_VERSION}"
        self._values: Values | None = None
        self._delays: Values | None = None
        self._weights: dict[int, Floats] = {}
        self._solving = RLock()

    @property
    def values(self) -> Values:
        """Every position of two yachts, or UNSOLVED. The first call may take seconds."""
        with self._solving:
            if self._values is None:
                self._values = cached(self._key, lambda: solve(self.board, self.solo, self.turns))
            return self._values

    @property
    def delays(self) -> Values:
        """Every position of two yachts, or none on a large course. The first call may be slow."""
        with self._solving:
            if self._delays is None and self.is_narrow and self.is_solved:
                sweep = partial(expected_delays, self.board, self.solo, self.turns)
                self._delays = cached(f"{self._key} {DELAYS_VERSION}", sweep)
            return UNSOLVED if self._delays is None else self._delays

    def weights(self, options: Options) -> Floats:
        """What ``search.standing`` multiplies. The first call may take seconds."""
        # The correction is fitted to coming first, and does not hold for coming last.
        bystanders = len(options.colours) - SOLVABLE_YACHTS if options.needed_home == 1 else 0
        with self._solving:
            if bystanders not in self._weights:
                self._weights[bystanders] = self._weigh(bystanders)
            return self._weights[bystanders]

    def _weigh(self, bystanders: int) -> Floats:
        if not (bystanders and len(self.delays)):
            return pair_shares(self.values)
        return pair_weights(self.values, self.delays, self.turns, bystanders)

    @cached_property
    def _within(self) -> Floats:
        return home_within(self.solo, self.turns)

    @cached_property
    def is_narrow(self) -> bool:
        return bool(np.diff(self.solo.first).max() <= WIDEST_SEARCHED)

    @property
    def is_solved(self) -> bool:
        return len(self.values) > 0

    def is_exact(self, options: Options) -> bool:
        return len(options.colours) == SOLVABLE_YACHTS and self.is_solved

    def best_policy(self, options: Options) -> int:
        return LOOK_AHEAD if self.is_narrow and not self.is_exact(options) else PAIRWISE

    def exact_endings(self, state: State) -> dict[tuple[int, ...], float]:
        """With perfect play, from a state that ``is_exact`` and in which a yacht is to roll."""
        fleet, turn, _ = self.position(state)
        value = complex(self.values[(*fleet, turn)])
        edge, decided = value.real, value.imag
        endings = {(0,): (decided + edge) / 2, (1,): (decided - edge) / 2, (0, 1): 1 - decided}
        return {seats: min(max(chance, 0.0), 1.0) for seats, chance in endings.items()}

    def simulate(
        self, state: State, policies: Sequence[int], races: int, seed: int, most_work: int = 2**62
    ) -> Tally:
        """Race on from a roll, with a policy for each seat. Past ``most_work`` no race begins."""
        race = self.race(state.options, max(policies))
        return run_races(race, self.position(state), policies, races, seed, most_work)

    def race(self, options: Options, policy: int) -> Race:
        """What the kernels need to play by this policy or a simpler one."""
        weights = NO_WEIGHTS if policy == FEWEST_TURNS else self.weights(options)
        return Race(self.board, self.turns, weights, options.players, options.needed_home)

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
                yield rules.ending_on(int(self.board.landing[spot])), move
                if state.options.course.specials.get(move.spot) == WIND:
                    yield rules.rolling_from(spot), move
            else:
                yield rules.rolling_from(here) if move == ROLL else rules.ending_on(here), move

    def prospects(self, state: State) -> dict[Move, Prospect]:
        """After each of a player's moves. A yacht that lands on purple takes the roll."""
        seats = state.options.players, state.options.needed_home
        model = Model(self.board, self.solo, self.turns, self._within, self.delays, *seats)
        fleet, turn, _ = self.position(state)
        return {move: model.prospect(fleet, turn, choice) for choice, move in self.choices(state)}

    def best_move(self, state: State, policy: int) -> Move:
        moves = dict(self.choices(state))
        fleet, turn, _ = self.position(state)
        buffers = search.buffers_for(self.board, len(fleet))
        buffers.scratch.choices[: len(moves)] = list(moves)
        race = self.race(state.options, policy)
        return moves[search.choose(race, fleet, turn, len(moves), policy, buffers)]


_engine = lru_cache(maxsize=8)(Engine)
