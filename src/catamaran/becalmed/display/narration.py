"""The race in words."""

from collections.abc import Sequence
from typing import Final

from catamaran.becalmed.courses.course import CALM, WHALES, WIND
from catamaran.becalmed.courses.routes import Route
from catamaran.becalmed.rules.moves import NOUGHT, ROLL, SIX
from catamaran.becalmed.rules.position import Event
from catamaran.becalmed.rules.refusals import blockers, yachts_in_words
from catamaran.becalmed.rules.state import LAST_ROUND, State
from catamaran.becalmed.rules.yachts import Yacht, routes
from catamaran.core.move import Move
from catamaran.core.text import listed

_SAILS: Final = {
    None: "{who} sails to {spot}.",
    WHALES: "{who} sails to {spot}, where whales hold it until it rolls 0 or 6.",
    CALM: "{who} sails to {spot}, and is becalmed.",
    WIND: "{who} sails to {spot}, and catches the wind: it may throw again.",
}
_SAILS_ASTERN: Final = {
    None: "{who} sails astern to {spot}.",
    WHALES: "{who} sails astern to {spot}, where whales hold it until it rolls 0 or 6.",
    CALM: "{who} sails astern to {spot}, and is becalmed.",
    WIND: "{who} sails astern to {spot}, and catches the wind: it may throw again.",
}


def narrate(before: State, move: Move, after: State, names: Sequence[str]) -> list[str]:
    if move == ROLL or after.last is None:
        gives_up_six = before.phase == "freed" and len(before.offered) > 1
        return [f"{_called(before.yacht, names)} gives up the 6."] if gives_up_six else []
    lines = [_what_happened(after, after.last, _called(before.yacht, names))]
    for turn in after.missed:
        lines.append(f"{_called(after.yachts[turn], names)} is becalmed and misses a turn.")
    if after.actor is None:
        lines.append(result(after, names))
    elif after.last.outcome == "sailed" and _is_first_home(before, after):
        lines.append("The round is completed: whoever else gets home in it shares the win.")
    return lines


def result(state: State, names: Sequence[str]) -> str:
    winners = [names[seat] for seat in state.winners]
    if max(state.scores) < state.options.needed_home:
        return f"Nobody has won after {LAST_ROUND:,} rounds, so the race is drawn."
    if len(winners) == 1:
        return f"{winners[0]} wins in round {state.round}."
    return f"{listed(winners)} draw, home together in round {state.round}."


def route_sailed(state: State, event: Event) -> Route:
    """The way that the yacht has just gone, from its origin on."""
    yacht = state.yachts[event.turn]
    others = tuple(other for other in state.yachts if other is not yacht)
    before = yacht._replace(spot=event.origin)
    return routes(state.options.course, others, before, event.die)[yacht.spot]


def _what_happened(state: State, event: Event, who: str) -> str:
    die = event.die
    match event.outcome:
        case "rolled":
            return f"{who} rolls {die}."
        case "nought":
            return f"{who} rolls {die} and does not move."
        case "held":
            return f"{who} rolls {die} and is still held by the whales."
        case "freed" if die == SIX and len(state.offered) == 1:
            return (
                f"{who} rolls 6 and is free of the whales, but cannot sail six, so it rolls again."
            )
        case "freed" if die == NOUGHT and state.options.nought_rolls_again:
            return f"{who} rolls 0, is free of the whales, and rolls again."
        case "freed":
            return f"{who} rolls {die} and is free of the whales."
        case "forfeit" if in_the_way := blockers(state, state.yachts[event.turn], die):
            others = yachts_in_words(in_the_way)
            return (
                f"{who} rolls {die} but is blocked by {others}, among the whales, "
                "and forfeits the turn."
            )
        case "forfeit":
            return f"{who} rolls {die} but has nowhere to land, and forfeits the turn."
        case "stayed":
            return f"{who} lets the wind go and stays on {event.origin}."
        case "sailed":
            return _sails(state, event, who)


def _sails(state: State, event: Event, who: str) -> str:
    course, yacht = state.options.course, state.yachts[event.turn]
    if yacht.is_home:
        return f"{who} sails home."
    sentences = _SAILS if course.routes.is_ahead(route_sailed(state, event)) else _SAILS_ASTERN
    return sentences[course.specials.get(yacht.spot)].format(who=who, spot=yacht.spot)


def _is_first_home(before: State, after: State) -> bool:
    return max(before.scores) < after.options.needed_home <= max(after.scores)


def _called(yacht: Yacht, names: Sequence[str]) -> str:
    return f"{yacht.colour.capitalize()} ({names[yacht.seat]})"
