"""What the coach's worker runs."""

import time

from catamaran.core.coach import Hints, hints
from catamaran.core.contract import Json
from catamaran.core.review import Moment, Review, moments, moments_due, summed_up
from catamaran.games import load

SECONDS_A_BATCH = 0.7


def hints_for(record: Json, seat: int) -> Hints:
    game = load(record)
    return hints(game.rules.coach(), game.state.view(seat))


def review_further(record: Json, found: list[Moment]) -> tuple[list[Moment], int, Review | None]:
    """The moments so far, how many there will be, and the review once they are all there."""
    game, found = load(record), list(found)
    due, until = moments_due(game), time.monotonic() + SECONDS_A_BATCH
    for moment in moments(game, skip=len(found)):
        found.append(moment)
        if time.monotonic() > until:
            break
    return found, due, summed_up(game, found) if len(found) == due else None
