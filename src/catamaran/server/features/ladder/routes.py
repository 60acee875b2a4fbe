"""Calico's ten scenarios as a ladder. Progress is read from the games themselves."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from fastapi import APIRouter
from sqlalchemy import Connection, select
from typing_extensions import TypedDict

from catamaran.calico.display.wire import CalicoCondition
from catamaran.calico.game import CALICO
from catamaran.calico.rules.quilt import Quilt
from catamaran.calico.rules.scenarios import SCENARIOS, Scenario
from catamaran.calico.rules.state import State
from catamaran.server.http.dependencies import Profile, Server
from catamaran.server.http.services import Services
from catamaran.server.live.hooks import Feature
from catamaran.server.storage.schema import seats, setups, tables

router = APIRouter(prefix="/ui/ladder", tags=["page"])
feature = Feature(router=router)


class Rung(TypedDict):
    scenario: int
    passed: bool
    tries: int
    """Finished ones."""
    best: int | None
    """The score of the best try, where any that passed beats any that did not."""
    playing: str | None
    """The table of a try under way."""
    conditions: list[CalicoCondition]
    """As they stand in the try under way, else in the best."""


class _Try(NamedTuple):
    scenario: int
    table: str
    seat: int
    over: bool
    passed: bool
    score: int


@router.get("")
async def show_ladder(profile: Profile, server: Server) -> list[Rung]:
    tries = await server.database.read(lambda connection: _tries(connection, profile))
    return [
        await _rung(server, scenario, [each for each in tries if each.scenario == number])
        for number, scenario in SCENARIOS.items()
    ]


def _tries(connection: Connection, profile: str) -> list[_Try]:
    """Newest first. Practice does not count, nor a seat that was left to a bot."""
    scenario = setups.c.options["scenario"].as_integer()
    query = (
        select(
            scenario, tables.c.id, seats.c.seat, tables.c.over, tables.c.winners, tables.c.scores
        )
        .join_from(seats, tables)
        .join(setups)
        .where(seats.c.profile_id == profile, seats.c.bot.is_(None), scenario.is_not(None))
        .where(tables.c.game == CALICO.name, ~tables.c.practice, ~tables.c.closed)
        .order_by(tables.c.changed_at.desc())
    )
    return [
        _Try(number, table, seat, over, seat in winners, scores[seat])
        for number, table, seat, over, winners, scores in connection.execute(query)
    ]


async def _rung(server: Services, scenario: Scenario, tries: Sequence[_Try]) -> Rung:
    finished = [each for each in tries if each.over]
    best = max(finished, key=lambda each: (each.passed, each.score), default=None)
    playing = next((each for each in tries if not each.over), None)
    quilt = await _quilt(server, shown) if (shown := playing or best) else None
    return {
        "scenario": scenario.number,
        "passed": best is not None and best.passed,
        "tries": len(finished),
        "best": best.score if best else None,
        "playing": playing.table if playing else None,
        "conditions": [
            {"text": each.text, "have": each.count(quilt) if quilt else 0, "needed": each.needed}
            for each in scenario.conditions
        ],
    }


async def _quilt(server: Services, shown: _Try) -> Quilt:
    table = await server.tables.get(shown.table)
    return cast(State, table.state).quilts[shown.seat]
