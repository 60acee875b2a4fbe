"""A whole training run, which can be stopped and carried on.

Each round draws on a random stream of its own, and a checkpoint holds all else that the next
round depends on, so a run makes the same weights however often it is interrupted.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from catamaran.calico.engine.network.forward import SHAPE
from catamaran.calico.engine.network.weights import (
    FOR_POINTS,
    FOR_SCENARIOS,
    aligned_copy,
    read_arrays,
    save_weights,
    write_arrays,
)
from catamaran.calico.engine.training import schedule
from catamaran.core.jit.stack import Array, aligned_zeros

_MOMENTS = (3, *SHAPE)
_CHECKPOINT = {"plan": (3,), "weights": SHAPE, "moments": _MOMENTS, FOR_POINTS: SHAPE}


@dataclass
class Trainer:
    rounds: int
    seed: int
    done: int
    weights: Array
    moments: Array
    for_points: Array
    """The weights as the first stage leaves them."""

    @classmethod
    def begin(cls, games: int, seed: int) -> Self:
        weights = schedule.initial_weights(np.random.default_rng([seed]))
        return cls(rounds_for(games), seed, 0, weights, aligned_zeros(*_MOMENTS), weights.copy())

    @classmethod
    def resume(cls, checkpoint: Path) -> Self:
        arrays = read_arrays(checkpoint, _CHECKPOINT)
        rounds, seed, done = map(int, arrays["plan"])
        weights, moments = aligned_copy(arrays["weights"]), aligned_copy(arrays["moments"])
        return cls(rounds, seed, done, weights, moments, arrays[FOR_POINTS])

    @property
    def games(self) -> int:
        return self.rounds * schedule.ROUND

    @property
    def games_played(self) -> int:
        return self.done * schedule.ROUND

    def save_checkpoint(self, checkpoint: Path) -> None:
        plan = np.array([self.rounds, self.seed, self.done])
        arrays = {"weights": self.weights, "moments": self.moments, FOR_POINTS: self.for_points}
        write_arrays(checkpoint, {"plan": plan, **arrays})

    def run(self) -> Iterator[schedule.Results]:
        """Train to the end, pausing after each round."""
        stages = schedule.stages(self.rounds)
        rounds = [(stage, done) for stage in stages for done in range(stage.rounds)]
        for stage, done_in_stage in rounds[self.done :]:
            rng = np.random.default_rng([self.seed, 1 + self.done])
            results = schedule.train_round(self.weights, self.moments, stage, done_in_stage, rng)
            if stage.name == FOR_POINTS:
                self.for_points[:] = self.weights
            self.done += 1
            yield results

    def save(self, path: Path) -> None:
        save_weights(path, {FOR_POINTS: self.for_points, FOR_SCENARIOS: self.weights})


def rounds_for(games: int) -> int:
    return -(-games // schedule.ROUND)
