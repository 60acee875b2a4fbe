"""An observation is one flat array of bytes, made of named parts."""

from collections.abc import Iterable
from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Observation = NDArray[np.uint8]
Mask = NDArray[np.int8]

LARGEST_VALUE = 255


class Part(NamedTuple):
    shape: tuple[int, ...]
    high: int = 1
    """The largest value in it; the smallest is 0."""


class ObservationLayout:
    def __init__(self, **parts: Part) -> None:
        self.parts = parts
        self.starts: dict[str, int] = {}
        self.size = 0
        for name, part in parts.items():
            self.starts[name] = self.size
            self.size += prod(part.shape)

    @property
    def high(self) -> Observation:
        highs = [np.full(prod(shape), high, np.uint8) for shape, high in self.parts.values()]
        return np.concatenate(highs)

    def split(self, observation: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Each part in its own shape, sharing the array's memory. A batch keeps its first axes."""
        batch = observation.shape[:-1]
        return {
            name: observation[..., self.starts[name] :][..., : prod(shape)].reshape(*batch, *shape)
            for name, (shape, _) in self.parts.items()
        }


def mask_of(legal: Iterable[int], actions: int) -> bytes:
    mask = bytearray(actions)
    for action in legal:
        mask[action] = 1
    return bytes(mask)


def as_array(mask: bytes) -> Mask:
    return np.frombuffer(bytearray(mask), np.int8)
