"""A game's log, with one line to a turn."""

from collections.abc import Iterable, Iterator, Sequence

from catamaran.core.contract import Game, Line
from catamaran.core.record import Step
from catamaran.core.turns import same_turn

MOST_STEPS_TOLD = 12
"""Of one turn, which may go on without end."""


def turns_so_far(rules: Game, steps: Iterable[Step]) -> Iterator[tuple[Step, ...]]:
    """For each step, its turn up to there, as ``Game.narrate`` takes it."""
    turn: tuple[Step, ...] = ()
    for step in steps:
        goes_on = turn and same_turn(rules, turn[-1].before, step.before)
        turn = (*turn, step)[-MOST_STEPS_TOLD:] if goes_on else (step,)
        yield turn


def log_of(
    rules: Game, steps: Iterable[Step], names: Sequence[str], seat: int | None
) -> list[Line]:
    """The lines that a seat reads, each as it stood when its turn ended."""
    log: list[Line] = []
    for turn in turns_so_far(rules, steps):
        for line in rules.narrate(turn, names, seat):
            if line.turn and log and log[-1].turn == line.turn:
                log.pop()
            log.append(line)
    return log
