"""A move as a player would say it, and the spot that it leads to."""

from collections.abc import Mapping

from catamaran.becalmed.courses.routes import FINISH, Route
from catamaran.becalmed.display.words import lane_of, passage
from catamaran.becalmed.rules.moves import NOUGHT, ROLL, Sail
from catamaran.becalmed.rules.state import State, View
from catamaran.becalmed.rules.yachts import routes
from catamaran.core.move import Move


def name_move(view: View, move: Move) -> str:
    if isinstance(move, Sail):
        return _name_sail(view.state, move)
    return "roll again" if move == ROLL and len(view.moves()) > 1 else str(move)


def _name_sail(state: State, sail: Sail) -> str:
    """The fewest words that fit no other sail on offer."""
    if sail.spot == FINISH:
        return "sail home"
    course, ways = state.options.course, _ways(state)

    def name(spot: str, lane: str = "") -> str:
        return f"sail {passage(course, ways[spot], lane)}; {course.to_go[spot]} to go"

    spots = [move.spot for move in state.moves() if isinstance(move, Sail)]
    twins = [spot for spot in spots if spot != sail.spot and name(spot) == name(sail.spot)]
    if not twins:
        return name(sail.spot)
    lane = lane_of(course, sail.spot)
    if any(lane_of(course, spot) == lane for spot in twins):
        lane = f"to the spot marked {spots.index(sail.spot) + 1}"
    return name(sail.spot, lane)


def place_of(view: View, move: Move) -> str | None:
    return _ways(view.state)[move.spot][-1] if isinstance(move, Sail) else None


def _ways(state: State) -> Mapping[str, Route]:
    return routes(state.options.course, state.yachts, state.yacht, state.die or NOUGHT)
