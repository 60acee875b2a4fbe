"""How long a player may hold up a table before the others can give their seat to a bot."""

from typing import NamedTuple

from catamaran.server.table.table import Table

SHORTEST_WAIT = 120
LONGEST_WAIT = 2 * 24 * 3600
TIMEOUTS_ALLOWED = 2


class Patience(NamedTuple):
    warn_at: float
    bot_at: float


def patience(table: Table) -> Patience | None:
    """For the acting person. None while a clock protects their turn."""
    actor, began = table.state.actor, table.turn_began
    if not (table.in_play and isinstance(actor, int) and table.seats[actor].kind == "person"):
        return None
    if table.settings.clock is not None:
        return Patience(began, began) if table.seats[actor].timeouts >= TIMEOUTS_ALLOWED else None
    # The table's own pace tells an evening's game from one that is played over days.
    wait = min(max(2 * table.longest_wait, SHORTEST_WAIT), LONGEST_WAIT)
    return Patience(began + wait, began + 1.5 * wait)
