"""What a move does for a yacht, as a list of whole clauses. It needs only the rules."""

from collections.abc import Iterator, Mapping

from catamaran.becalmed.courses.course import CALM, WHALES, WIND, Special
from catamaran.becalmed.courses.routes import FINISH, Route
from catamaran.becalmed.display.words import lane_of, passage
from catamaran.becalmed.rules.moves import DICE, NOUGHT, ROLL, Sail
from catamaran.becalmed.rules.state import State, View
from catamaran.becalmed.rules.yachts import Fleet, Yacht, legal_sails, routes
from catamaran.core.move import Move
from catamaran.core.text import counted, listed

ROLLS = [die.face for die in DICE if die.face]
HAZARDS: dict[Special | None, str] = {WHALES: "the whales", CALM: "the calm"}

_NEXT_ROLL = {
    "finish": "{rolls} can finish",
    "wind": "{rolls} can catch the wind",
    "hazard": "{rolls} would find no clear water",
    "none": "no roll can do harm",
}
_ROLL_AFTER_SAILING = {
    "finish": "next, {rolls} can finish",
    "wind": "next, {rolls} can catch the wind",
    "hazard": "next, {rolls} would find no clear water",
}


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


def reason(view: View, move: Move) -> str:
    state = view.state
    if isinstance(move, Sail):
        return "; ".join(_sailing(state, move))
    if move == ROLL:
        outcome, count = _next_roll(state, state.yachts, state.yacht)
        return _NEXT_ROLL[outcome].format(rolls=_rolls(count))
    poor = _poor_rolls(state, state.yachts, state.yacht)
    return f"avoids the {_rolls(poor)} that would do harm" if poor else "passes up a free roll"


def _sailing(state: State, sail: Sail) -> Iterator[str]:
    if sail.spot == FINISH:
        yield "reaches harbour"
        return
    course, fleet = state.options.course, state.play(sail).yachts
    yacht, special = fleet[state.turn], course.specials.get(sail.spot)
    if blocked := _blocked(state, fleet) if special == WHALES else None:
        yield f"blocks {listed(blocked)} behind the whales"
    elif special == WHALES:
        yield "is held until a 0 or a 6"
    elif special == CALM:
        yield "misses a turn"
    elif special == WIND:
        yield "earns another roll"
    elif avoided := _hazards_avoided(state):
        yield f"keeps clear of {listed(avoided)}"
    else:
        yield "stays in open water"
    if (lost := course.to_go[sail.spot] - course.to_go[state.yacht.spot]) > 0:
        yield f"drops back {counted(lost, 'spot')}"
    outcome, count = _next_roll(state, fleet, yacht)
    if count and special != WHALES:
        yield _ROLL_AFTER_SAILING[outcome].format(rolls=_rolls(count))


def _hazards_avoided(state: State) -> list[str]:
    specials = state.options.course.specials
    others = (specials.get(move.spot) for move in state.moves() if isinstance(move, Sail))
    return list(dict.fromkeys(HAZARDS[special] for special in others if special in HAZARDS))


def _blocked(state: State, fleet: Fleet) -> list[str]:
    """The rivals whose best roll would now leave them further from home."""
    return [
        rival.colour
        for was, rival in zip(state.yachts, fleet, strict=True)
        if rival.seat != state.yacht.seat
        and not rival.is_home
        and _nearest(state, fleet, rival) > _nearest(state, state.yachts, was)
    ]


def _landings(state: State, fleet: Fleet, yacht: Yacht) -> list[list[str]]:
    """For each roll but nought, the spots on offer that are no further from home."""
    to_go = state.options.course.to_go
    offers = (legal_sails(state.options, fleet, yacht, roll) for roll in ROLLS)
    return [[s.spot for s in sails if to_go[s.spot] <= to_go[yacht.spot]] for sails in offers]


def _nearest(state: State, fleet: Fleet, yacht: Yacht) -> int:
    spots = [yacht.spot, *(spot for spots in _landings(state, fleet, yacht) for spot in spots)]
    return min(state.options.course.to_go[spot] for spot in spots)


def _next_roll(state: State, fleet: Fleet, yacht: Yacht) -> tuple[str, int]:
    """The outcome of the yacht's next roll that matters most, and how many faces give it."""
    specials, landings = state.options.course.specials, _landings(state, fleet, yacht)
    if home := sum(FINISH in spots for spots in landings):
        return "finish", home
    windy = sum(WIND in map(specials.get, spots) for spots in landings)
    poor = _poor_rolls(state, fleet, yacht)
    if windy > poor:
        return "wind", windy
    return "hazard" if poor else "none", poor


def _poor_rolls(state: State, fleet: Fleet, yacht: Yacht) -> int:
    specials, landings = state.options.course.specials, _landings(state, fleet, yacht)
    return sum(all(specials.get(spot) in HAZARDS for spot in spots) for spots in landings)


def _rolls(count: int) -> str:
    return f"{counted(count, 'roll')} in {len(DICE)}"
