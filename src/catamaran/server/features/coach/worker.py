"""What the coach's worker runs."""

import time

from catamaran.core.coach import Forecast, Hints, hints
from catamaran.core.contract import Json
from catamaran.core.review import Moment, Review, moments, moments_due, summed_up
from catamaran.games import load

SECONDS_A_BATCH = 0.7


def hints_for(record: Json, seat: int) -> Hints:
    game = load(record)
    return hints(game.rules.coach(), game.state.view(seat))


def forecast_for(record: Json, ply: int, seat: int) -> Forecast | None:
    game = load({**record, "moves": record["moves"][:ply]})
    return game.rules.coach().forecast(game.state.view(seat))


def review_further(record: Json, found: list[Moment]) -> tuple[list[Moment], int, Review]:
    """The moments so far, how many there will be, and what they come to."""
    game, found = load(record), list(found)
    due, until = moments_due(game), time.monotonic() + SECONDS_A_BATCH
    for moment in moments(game, skip=len(found)):
        found.append(moment)
        if time.monotonic() > until:
            break
    return found, due, summed_up(game, found)
