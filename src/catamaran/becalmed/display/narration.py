"""The race in words."""

from collections.abc import Iterator, Sequence
from typing import Any, Final

from catamaran.becalmed.courses.routes import Route
from catamaran.becalmed.display.words import passage
from catamaran.becalmed.rules.moves import ROLL
from catamaran.becalmed.rules.position import Event, Outcome
from catamaran.becalmed.rules.refusals import blockers
from catamaran.becalmed.rules.state import LAST_ROUND, State
from catamaran.becalmed.rules.yachts import Yacht, routes
from catamaran.core.contract import Line, Turn
from catamaran.core.move import Move
from catamaran.core.names import leading
from catamaran.core.text import listed

MOST_ROLLS_TOLD: Final = 3

_SETBACKS: Final[dict[Outcome, str]] = {"nought": "rolled 0", "held": "held", "forfeit": "forfeit"}


def turn_of(state: State) -> Turn:
    return Turn(state.round, state.turn)


def narrate(
    steps: Sequence[tuple[Any, Move, Any]], names: Sequence[str], seat: int | None
) -> list[Line]:
    before, move, after = steps[-1]
    if move == ROLL:
        return []
    rolls = [(state, state.last) for _, played, state in steps if played != ROLL]
    lines = [_turn(turn_of(before), rolls, names), *_missed(before, after, names)]
    if after.actor is None:
        lines.append(Line(result(after, names)))
    elif max(before.scores) < after.options.needed_home <= max(after.scores):
        lines.append(Line("The round is played out: whoever else gets home in it shares the win."))
    return lines


def result(state: State, names: Sequence[str]) -> str:
    if max(state.scores) < state.options.needed_home:
        return f"Nobody has won after {LAST_ROUND:,} turns each, so the race is drawn."
    first, *others = (names[seat] for seat in state.winners)
    if others:
        return f"{listed([leading(first), *others])} drew, home together on turn {state.round}."
    return f"{leading(first)} won on turn {state.round}."


def route_sailed(state: State, event: Event) -> Route:
    """The way that the yacht has just gone, from its origin on."""
    yacht = state.yachts[event.turn]
    others = tuple(other for other in state.yachts if other is not yacht)
    before = yacht._replace(spot=event.origin)
    return routes(state.options.course, others, before, event.die)[yacht.spot]


def _turn(turn: Turn, rolls: Sequence[tuple[State, Event]], names: Sequence[str]) -> Line:
    state, last = rolls[-1]
    yacht = state.yachts[last.turn]
    # Once a roll has been sailed, the distance tells it.
    told = [each for each in rolls[:-1] if each[1].outcome != "rolled"] + [rolls[-1]]
    deeds = [_deed(*each) for each in told[-MOST_ROLLS_TOLD:]]
    if len(told) > MOST_ROLLS_TOLD:
        deeds.insert(0, "ran with the wind")
    text = f"{_called(state, yacht, names)} {', then '.join(deeds)}"
    if not yacht.is_home and any(event.outcome == "sailed" for _, event in told):
        text += f"; {state.options.course.to_go[yacht.spot]} to go"
    place = route_sailed(state, last)[-1] if yacht.is_home else yacht.spot
    return Line(f"{text}.", turn, yacht.seat, place, _SETBACKS.get(last.outcome))


def _deed(state: State, event: Event) -> str:
    die = event.die
    match event.outcome:
        case "rolled":
            return f"rolled {die}"
        case "nought":
            return f"rolled {die} and did not move"
        case "held":
            return f"rolled {die}, and the whales held on"
        case "freed":
            return f"rolled {die} and got free of the whales"
        case "forfeit" if in_the_way := blockers(state, state.yachts[event.turn], die):
            others = listed(yacht.colour for yacht in in_the_way)
            return f"rolled {die}, could not pass {others} among the whales, and forfeited the turn"
        case "forfeit":
            return f"rolled {die}, had nowhere to land, and forfeited the turn"
        case "stayed":
            return "stayed there"
        case "sailed":
            return f"sailed {passage(state.options.course, route_sailed(state, event))}"


def _missed(before: State, after: State, names: Sequence[str]) -> Iterator[Line]:
    turn = turn_of(before)
    for order in after.missed:
        yacht, turn = after.yachts[order], Turn(turn.number + (order <= turn.order), order)
        text = f"{_called(after, yacht, names)} missed a turn in the calm."
        yield Line(text, turn, yacht.seat, yacht.spot, "missed a turn")


def _called(state: State, yacht: Yacht, names: Sequence[str]) -> str:
    name = leading(names[yacht.seat])
    return name if len(state.yachts) == state.options.players else f"{name} ({yacht.colour})"
