"""A profile's tries at the scenarios, read from the games themselves."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from catamaran.calico.game import CALICO
from catamaran.server.storage.listing import hinted, scenario
from catamaran.server.storage.schema import seats, setups, tables


class Try(NamedTuple):
    scenario: int
    table: str
    seat: int
    over: bool
    passed: bool
    score: int
    hinted: bool


def tries_of(connection: Connection, profile: str) -> list[Try]:
    """Newest first. Practice does not count, nor a seat that was left to a bot."""
    query = (
        select(scenario, hinted, seats.c.seat, *tables.c["id", "over", "winners", "scores"])
        .join_from(seats, tables)
        .join(setups)
        .where(seats.c.profile_id == profile, seats.c.bot.is_(None), scenario.is_not(None))
        .where(tables.c.game == CALICO.name, ~tables.c.practice, ~tables.c.closed)
        .order_by(tables.c.changed_at.desc())
    )
    return [
        Try(number, table, seat, over, seat in winners, scores[seat], hints)
        for number, hints, seat, table, over, winners, scores in connection.execute(query)
    ]
