"""Grading each decision, and splitting a result into luck and skill: see docs/getting-better.md."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Literal, get_args

from typing_extensions import TypedDict

from catamaran.core.coach import Choice, Explanation, Unit, described
from catamaran.core.contract import CHANCE, Actor, Game
from catamaran.core.ledger import Ledger, ledger, read_out
from catamaran.core.record import Record, Step

COSTLIEST = 3

Grade = Literal["best", "good", "slip", "mistake", "blunder"]
SOUND = ("best", "good")
"""The grades of a move that solves a puzzle, and shows no bad habit."""


class Decision(Explanation):
    ply: int
    turn: int
    """As players count them; 0 in the set-up."""
    seat: int
    move: str
    best: str
    loss: float
    grade: Grade | Literal["forced"]
    played: Choice
    better: Choice | None
    """None when the move lost nothing."""


class Moment(TypedDict):
    """What the coach makes of one ply. Each stands alone, so they can be made in any batches."""

    actor: Actor
    expected: list[float]
    """By seat, after the move."""
    decision: Decision | None


class Account(Ledger):
    loss: float
    costliest: list[int]
    """The plies of its costliest decisions, worst first."""
    summary: str
    """The ledger, in a sentence."""


class Review(TypedDict):
    unit: Unit
    decisions: list[Decision]
    costliest: list[int]
    accounts: list[Account]
    first_ply: int
    expected: list[list[float]]
    """Each seat's expected result before ``first_ply``, and after each ply from there on."""


def review(record: Record) -> Review:
    return summed_up(record, list(moments(record)))


def first_decision(record: Record) -> int:
    """The set-up before this ply is the game that was dealt, and counts as nobody's luck."""
    plies = (ply for ply, step in enumerate(record.steps()) if step.before.actor != CHANCE)
    return next(plies, len(record.moves))


def moments_due(record: Record) -> int:
    return len(record.moves) - first_decision(record)


def moments(record: Record, skip: int = 0) -> Iterator[Moment]:
    """One for each ply from the first decision on, but for the first ``skip``."""
    coach = record.rules.coach()
    for ply, step in islice(enumerate(record.steps()), first_decision(record) + skip, None):
        actor = step.before.actor
        yield {
            "actor": actor,
            "decision": judged(record.rules, ply, actor, step) if isinstance(actor, int) else None,
            "expected": list(coach.expectations(step.after)),
        }


def judged(rules: Game, ply: int, seat: int, step: Step) -> Decision:
    coach, view, move = rules.coach(), step.before.view(seat), step.move
    best, loss = move, 0.0
    grade: Grade | Literal["forced"] = "forced"
    if len(view.moves()) > 1:
        worths = coach.worths(view, among=[move])
        best = max((move, *worths), key=lambda each: worths[each].value)
        loss = worths[best].value - worths[move].value
        grade = get_args(Grade)[bisect_left(coach.tolerances, loss)]
    return {
        "ply": ply,
        "turn": rules.turn_of(step.before).number,
        "seat": seat,
        "move": str(move),
        "best": str(best),
        "loss": loss,
        "grade": grade,
        "played": described(coach, view, move),
        "better": None if best == move else described(coach, view, best),
        **coach.explain(view, move, best, loss),
    }


def summed_up(record: Record, found: Sequence[Moment]) -> Review:
    coach, first = record.rules.coach(), first_decision(record)
    start = list(coach.expectations(record.until(first).state))
    expected = [start, *(moment["expected"] for moment in found)]
    decisions = [moment["decision"] for moment in found if moment["decision"]]
    return {
        "unit": coach.unit,
        "decisions": decisions,
        "costliest": _costliest(decisions),
        "accounts": [
            _account(record, seat, found, [each[seat] for each in expected])
            for seat in range(len(start))
        ],
        "first_ply": first,
        "expected": expected,
    }


def _account(
    record: Record, seat: int, found: Sequence[Moment], expected: Sequence[float]
) -> Account:
    own = [moment["decision"] for moment in found if moment["decision"] and moment["actor"] == seat]
    loss = sum((decision["loss"] for decision in own), 0.0)
    rivals = sum(
        after - before
        for moment, (before, after) in zip(found, pairwise(expected), strict=True)
        if moment["actor"] not in (seat, CHANCE)
    )
    parts = ledger(expected[0], loss, rivals, expected[-1])
    summary = read_out(parts, record.rules.coach().unit, record.state, seat)
    return {**parts, "loss": loss, "costliest": _costliest(own), "summary": summary}


def _costliest(decisions: Iterable[Decision]) -> list[int]:
    costly = (decision for decision in decisions if decision["grade"] not in ("best", "forced"))
    return [each["ply"] for each in sorted(costly, key=lambda each: -each["loss"])[:COSTLIEST]]
