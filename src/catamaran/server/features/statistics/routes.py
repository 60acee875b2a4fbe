"""A profile's games over time: scores, where the points came from, and what decisions lost."""

from collections.abc import Mapping
from typing import Any, NotRequired

from fastapi import APIRouter
from sqlalchemy import Connection, Row
from typing_extensions import TypedDict

from catamaran.calico.game import CALICO
from catamaran.calico.rules.state import State as CalicoState
from catamaran.core.ending import Ending, Outcome
from catamaran.core.habits import Habit
from catamaran.games import GAMES
from catamaran.server.features.companion.sql import sheets_of
from catamaran.server.features.statistics import sql
from catamaran.server.features.statistics.grading import graded, is_graded
from catamaran.server.features.statistics.worker import DecisionLoss
from catamaran.server.http.dependencies import AtTable, Profile, Server
from catamaran.server.http.feature import Feature
from catamaran.server.live.hooks import Hooks
from catamaran.server.table.table import Table

MOST_GAMES = 1000

router = APIRouter(prefix="/ui/statistics", tags=["page"])


class Loss(TypedDict):
    verb: str
    loss: float
    habit: NotRequired[str | None]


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
    hinted: bool
    sources: dict[str, int]
    """Empty for a game whose score has no parts."""
    losses: list[Loss] | None
    """In the order played. None until the game has been graded."""
    outdated: bool
    """Whether an earlier coach found the losses, so that the game is due to be graded again."""


@router.get("")
async def show_statistics(profile: Profile, server: Server) -> list[PastGame]:
    """Oldest first."""
    return await server.database.read(lambda connection: _past_games(connection, profile))


@router.get("/habits")
async def show_habits() -> dict[str, Mapping[str, Habit]]:
    """By game and key."""
    return {name: game.habits for name, game in GAMES.items()}


@router.post("/losses/{table_id}/{seat}")
async def grade_game(seat: int, visit: AtTable, server: Server) -> list[DecisionLoss]:
    return await graded(server, visit.table, visit.who, seat)


def _past_games(connection: Connection, profile: str) -> list[PastGame]:
    games = [
        *map(_played, sql.of_profile(connection, profile, MOST_GAMES)),
        *map(_kept, sheets_of(connection, profile, MOST_GAMES)),
    ]
    return sorted(games, key=lambda game: game["at"])[-MOST_GAMES:]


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
        "hinted": row.hinted,
        "sources": row.sources,
        "losses": row.losses,
        "outdated": row.losses is not None and not is_graded(row.losses),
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
        "hinted": False,
        "sources": row.sources,
        "losses": None,
        "outdated": False,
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
