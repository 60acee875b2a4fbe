"""A profile's games over time: scores, where the points came from, and what decisions lost."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter
from sqlalchemy import Connection, Row
from typing_extensions import TypedDict

from catamaran.calico.game import CALICO
from catamaran.calico.rules.state import State as CalicoState
from catamaran.core.ending import Ending, Outcome
from catamaran.server.features.companion.sql import sheets_of
from catamaran.server.features.statistics import sql
from catamaran.server.features.statistics.worker import DecisionLoss, losses_of
from catamaran.server.http.dependencies import AtTable, Profile, Server
from catamaran.server.http.feature import Feature
from catamaran.server.live.hooks import Hooks
from catamaran.server.table.refusals import NotFound
from catamaran.server.table.table import Table

MOST_GAMES = 1000
SECONDS_TO_GRADE = 300  # the first game may wait for the compiler

router = APIRouter(prefix="/ui/statistics", tags=["page"])


class PastGame(TypedDict):
    id: str
    """A table's, or a kept sheet's."""
    seat: int | None
    """None for a game at a real table."""
    game: str
    tag: str | None
    at: float
    players: int
    score: int
    scenario: int | None
    outcome: Outcome
    sources: dict[str, int]
    """Empty for a game whose score has no parts."""
    losses: list[DecisionLoss] | None
    """In the order played. None until the game has been reviewed."""


@router.get("")
async def show_statistics(profile: Profile, server: Server) -> list[PastGame]:
    """Oldest first."""
    return await server.database.read(lambda connection: _past_games(connection, profile))


@router.post("/losses/{table_id}/{seat}")
async def grade_game(seat: int, visit: AtTable, server: Server) -> list[DecisionLoss]:
    """Games are graded when somebody looks, and only once."""
    table, result = visit.table, None
    if seat in table.seats_held(visit.who):
        result = await server.database.read(lambda c: sql.find(c, table.id, seat))
    if result is None:
        raise NotFound("that game is not in your statistics")
    if result.losses is not None:
        return list(result.losses)
    record = table.record.to_json()
    losses = await server.pool.run(losses_of, record, seat, seconds=SECONDS_TO_GRADE)
    await server.database.write(lambda c: sql.set_losses(c, table.id, seat, losses))
    return losses


def _past_games(connection: Connection, profile: str) -> list[PastGame]:
    played = sql.of_profile(connection, profile, MOST_GAMES)
    games = [
        *map(_played, _own(played)),
        *map(_kept, sheets_of(connection, profile, MOST_GAMES)),
    ]
    return sorted(games, key=lambda game: game["at"])[-MOST_GAMES:]


def _own(rows: Sequence[Row[Any]]) -> list[Row[Any]]:
    """A game at a shared screen waits until the profile has said which seat was its own."""
    seats = Counter(row.table_id for row in rows)
    return [row for row in rows if seats[row.table_id] == 1]


def _played(row: Row[Any]) -> PastGame:
    return {
        "id": row.table_id,
        "seat": row.seat,
        "game": row.game,
        "tag": row.tag,
        "at": row.finished_at,
        "players": len(row.scores),
        "score": row.scores[row.seat],
        "scenario": row.scenario,
        "outcome": Ending(row.scores, row.winners, row.scenario).outcome(row.seat),
        "sources": row.sources,
        "losses": row.losses,
    }


def _kept(row: Row[Any]) -> PastGame:
    # The first sheets were kept without an outcome.
    earlier_outcome: Outcome = "finished" if row.players == 1 else "won" if row.won else "lost"
    return {
        "id": row.id,
        "seat": None,
        "game": CALICO.name,
        "tag": None,
        "at": row.kept_at,
        "players": row.players,
        "score": sum(row.sources.values()),
        "scenario": None,
        "outcome": row.outcome or earlier_outcome,
        "sources": row.sources,
        "losses": None,
    }


def _store_results(connection: Connection, table: Table) -> None:
    if table.settings.practice:
        return
    state = table.state
    for index, seat in enumerate(table.seats):
        if seat.kind == "person":
            parts = state.quilts[index].sources._asdict() if isinstance(state, CalicoState) else {}
            sql.add(connection, table.id, index, parts)


feature = Feature(router, Hooks(on_finish=_store_results))
