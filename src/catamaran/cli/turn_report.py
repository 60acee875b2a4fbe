"""One turn of a record: what each player saw when choosing, and what they did."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from catamaran.cli.screen import Screen
from catamaran.core.contract import State
from catamaran.core.errors import BadInput
from catamaran.core.record import Record, Step
from catamaran.core.turns import turn_name


class PlayedTurn(NamedTuple):
    number: int
    seat: int
    steps: list[Step]
    choices: dict[int, State]
    """By ply, where the player began to choose; with no choice, before their last move."""


def turns_numbered(record: Record, number: int, seat: int | None) -> list[PlayedTurn]:
    """Everyone's turn of that number, or one seat's. Raises BadInput if there is none."""
    rules, steps = record.rules, list(record.steps())

    def whose(ply: int) -> object:
        """The set-up is one turn for all, in which each player's move stands alone."""
        return rules.turn_of(steps[ply].before) if number else ply

    plies = [ply for ply, step in enumerate(steps) if rules.turn_of(step.before).number == number]
    turns = (_played(number, {ply: steps[ply] for ply in run}) for _, run in groupby(plies, whose))
    if found := [turn for turn in turns if turn and seat in (None, turn.seat)]:
        return found
    last = rules.turn_of(steps[-1].before).number if steps else 0
    if not 0 <= number <= last:
        raise BadInput(f"--turn {number}: the record's last turn is {last}")
    who = "nobody moved" if seat is None else f"{record.display_names[seat]} did not move"
    raise BadInput(f"--turn {number}: {who} in it")


def _played(number: int, steps: dict[int, Step]) -> PlayedTurn | None:
    own = {ply: step.before for ply, step in steps.items() if isinstance(step.before.actor, int)}
    if not own:
        return None
    last, seat = max(own), own[max(own)].actor
    assert isinstance(seat, int)
    choices = {ply: state for ply, state in own.items() if len(state.moves()) > 1}
    begun = {ply: state for ply, state in choices.items() if ply - 1 not in choices}
    return PlayedTurn(number, seat, list(steps.values()), begun or {last: own[last]})


def report(screen: Screen, turns: Sequence[PlayedTurn]) -> None:
    for turn in turns:
        if turn is not turns[0]:
            screen.say()
        screen.say(f"{turn_name(turn.number)}, for {screen.names[turn.seat]}", "bold")
        for state in turn.choices.values():
            screen.draw(state.view(turn.seat))
        screen.tell(turn.steps, turn.seat)
