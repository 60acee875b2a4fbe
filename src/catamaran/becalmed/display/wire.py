"""A view as plain data: the race, and a preview of each move. The course is in the options."""

from typing import Literal

from typing_extensions import TypedDict

from catamaran.becalmed.courses.course import Colour, Course, Special
from catamaran.becalmed.display.narration import route_sailed
from catamaran.becalmed.rules.moves import NOUGHT, Sail
from catamaran.becalmed.rules.position import Event, Outcome, Phase
from catamaran.becalmed.rules.refusals import blockers
from catamaran.becalmed.rules.state import State, View
from catamaran.becalmed.rules.yachts import Condition, routes

SpotKind = Literal["plain", "start", "berth"] | Special


class YachtJson(TypedDict):
    colour: Colour
    seat: int
    spot: str
    """``finish`` once it is home."""
    condition: Condition
    to_go: int
    distance: int
    """What ``to_go`` was at its start."""


class EventJson(TypedDict):
    yacht: Colour
    die: int
    outcome: Outcome
    route: list[str]
    """The spots sailed through, from the origin to the destination or berth; else empty."""
    missed: list[Colour]
    """The becalmed yachts whose turns then went by."""
    blockers: list[Colour]
    """The yachts among whales that cut this roll's routes short."""


class SailJson(TypedDict):
    move: str
    spot: str
    """``finish`` for any berth; the route ends at the nearest."""
    route: list[str]
    """From the yacht's own spot to the destination."""
    astern: bool
    kind: SpotKind
    to_go: int


class RaceJson(TypedDict):
    yachts: list[YachtJson]
    round: int
    turn: Colour | None
    phase: Phase
    die: int | None
    rolls: int
    """All yachts' rolls so far, so that a page can tell one 4 from the next."""
    last: EventJson | None
    sails: list[SailJson]
    """Where the yacht may sail now, whoever is looking. The other moves are roll and stay."""


def race_json(view: View) -> RaceJson:
    state, course = view.state, view.course
    return {
        "yachts": [
            {
                "colour": yacht.colour,
                "seat": yacht.seat,
                "spot": yacht.spot,
                "condition": yacht.condition,
                "to_go": course.to_go[yacht.spot],
                "distance": course.to_go[course.lanes[yacht.colour][0]],
            }
            for yacht in state.yachts
        ],
        "round": state.round,
        "turn": None if state.actor is None else state.yacht.colour,
        "phase": state.phase,
        "die": state.die,
        "rolls": sum(state.rolls),
        "last": None if state.last is None else _event_json(state, state.last),
        "sails": previews(state),
    }


def kind_of(course: Course, spot: str) -> SpotKind:
    if spot in course.starts:
        return "start"
    if spot in course.berths:
        return "berth"
    return course.specials.get(spot) or "plain"


def previews(state: State) -> list[SailJson]:
    sails = [move for move in state.offered if isinstance(move, Sail)]
    if not sails:
        return []
    course = state.options.course
    ways = routes(course, state.yachts, state.yacht, state.die or NOUGHT)
    return [
        {
            "move": str(sail),
            "spot": sail.spot,
            "route": list(ways[sail.spot]),
            "astern": not course.routes.is_ahead(ways[sail.spot]),
            "kind": kind_of(course, ways[sail.spot][-1]),
            "to_go": course.to_go[sail.spot],
        }
        for sail in sails
    ]


def _event_json(state: State, event: Event) -> EventJson:
    yacht = state.yachts[event.turn]
    wanted_to_sail = event.outcome in ("rolled", "forfeit")
    in_the_way = blockers(state, yacht, event.die) if wanted_to_sail else []
    return {
        "yacht": yacht.colour,
        "die": event.die,
        "outcome": event.outcome,
        "route": list(route_sailed(state, event)) if event.outcome == "sailed" else [],
        "missed": [state.yachts[turn].colour for turn in state.missed],
        "blockers": [other.colour for other in in_the_way],
    }
