"""Turns as players count them. A record counts plies, of which a turn has several."""

from collections.abc import Collection
from typing import NamedTuple

from catamaran.core.contract import SET_UP, Game, State
from catamaran.core.record import Record


class Act(NamedTuple):
    """What an Undo takes back: where it began, and whose it was."""

    ply: int
    seat: int


def turn_numbers(record: Record) -> list[int]:
    """By ply, the number of the turn that the move belongs to; 0 in the set-up."""
    return [record.rules.turn_of(step.before).number for step in record.steps()]


def turn_name(number: int) -> str:
    return f"Turn {number}" if number else "Set-up"


def same_turn(rules: Game, before: State, after: State) -> bool:
    """Whether a player's turn goes on. The set-up is nobody's turn."""
    return after.actor is not None and rules.turn_of(before) == rules.turn_of(after) != SET_UP


def last_choice(record: Record, seats: Collection[int], first_ply: int = 0) -> Act | None:
    """Those seats' last run of moves that had a choice in it."""
    found, began, previous = None, 0, None
    for ply, (before, _, _) in enumerate(record.steps()):
        if before.actor != previous or ply == first_ply:
            began, previous = ply, before.actor
        if isinstance(before.actor, int) and before.actor in seats and len(before.moves()) > 1:
            found = Act(began, before.actor)
    return found
