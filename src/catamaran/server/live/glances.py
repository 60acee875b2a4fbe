"""What a list of games shows of each position, kept so that no visit replays every game."""

from catamaran.core.contract import Glance
from catamaran.server.live.tables import Tables
from catamaran.server.runtime.cache import Cache
from catamaran.server.table.schemas import TableSummary
from catamaran.server.table.table import LONG_GAME

GLANCES_KEPT = 5000


class Glances:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._known: Cache[tuple[str, int, int], tuple[int, Glance]] = Cache(GLANCES_KEPT)

    async def add_to(self, summary: TableSummary) -> None:
        if summary["ply"] > LONG_GAME:
            return
        seat = next(iter(summary["yours"]), 0)
        if (known := self._known.get((summary["id"], summary["ply"], seat))) is None:
            table = await self._tables.get(summary["id"])
            rules, state = table.rules, table.state
            turn = 0 if table.over else rules.turn_of(state).number
            known = turn, rules.glance(state.view(None), seat)
            self._known.put((table.id, table.ply, seat), known)
        summary["turn"], summary["glance"] = known
