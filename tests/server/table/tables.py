"""Tables as pure values, with no server."""

from catamaran.server.table import actions, creation, seating, views
from catamaran.server.table.keys import Holder
from catamaran.server.table.seats import Seat
from catamaran.server.table.table import Settings
from tests.server.clients import SPRINT

ANN, BOB, CAT = (Holder(profile=name) for name in ("ann", "bob", "cat"))
EASY, OPEN = Seat(bot="easy"), Seat()
THREE_LANES = {"lanes": SPRINT["lanes"] | {"blue": [f"b{number}" for number in range(8)]}}


def at_anns(*seats, game="becalmed", options=None, moves=(), **settings):
    """A table that Ann hosts. A name is someone at her screen."""
    seats = [Seat(seat, holder=ANN) if isinstance(seat, str) else seat for seat in seats]
    options = options or ({"course": THREE_LANES} if game == "becalmed" else {"goals": "none"})
    return creation.from_setup(game, options, seats, ANN, Settings(**settings), moves)


def joined(table, who=BOB, name="Bob"):
    return seating.join(table, who, table.invite, name, None)


def played(table, *moves, who=ANN):
    return actions.play(table, who, table.ply, moves or table.state.moves()[:1])


def finished(table):
    while not table.over:
        table = table.played(table.step(table.state.moves()[0]))
    return table


def shown(table, who=ANN):
    return views.page_table(table, who, views.Presence(), 0, 0)
