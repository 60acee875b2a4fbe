"""A habit is a kind of mistake that a player can learn to stop making."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Habit:
    name: str
    advice: str
