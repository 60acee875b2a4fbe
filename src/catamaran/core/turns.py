"""Turns as players count them. A record counts plies, of which a turn has several."""

from catamaran.core.contract import SET_UP, Game, State
from catamaran.core.record import Record


def turn_numbers(record: Record) -> list[int]:
    """By ply, the number of the turn that the move belongs to; 0 in the set-up."""
    return [record.rules.turn_of(step.before).number for step in record.steps()]


def turn_name(number: int) -> str:
    return f"Turn {number}" if number else "Set-up"


def same_turn(rules: Game, before: State, after: State) -> bool:
    """Whether a player's turn goes on. The set-up is nobody's turn."""
    return after.actor is not None and rules.turn_of(before) == rules.turn_of(after) != SET_UP
