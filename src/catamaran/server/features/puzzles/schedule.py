"""When a puzzle comes back: Leitner's boxes."""

from typing import NamedTuple

MINUTE, DAY = 60, 86_400

WAITS = (10 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY, 60 * DAY, 180 * DAY)
"""In seconds, by box."""


class Card(NamedTuple):
    """One profile's standing with one puzzle."""

    box: int = 0
    """How many times running it has been solved, up to the last box."""
    due_at: float = 0.0


def answered(card: Card, solved: bool, now: float) -> Card:
    """Only an answer that was due counts, so a second try with the answer fresh changes nothing."""
    if now < card.due_at:
        return card
    box = min(card.box + 1, len(WAITS) - 1) if solved else 0
    return Card(box, now + WAITS[box])
