"""Why a move is not on offer, in the players' words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from catamaran.becalmed.rules.course import CALM
from catamaran.becalmed.rules.moves import FINISH, NOUGHT, STAY, Die, Sail
from catamaran.becalmed.rules.yachts import Yacht, routes, walls
from catamaran.core.move import Move
from catamaran.core.text import counted, listed, quoted

if TYPE_CHECKING:
    from catamaran.becalmed.rules.state import State

_MOST_LISTED = 8


def why_not(state: State, move: Move) -> str:
    colour = state.yacht.colour
    if state.phase == "over":
        return "the race is over"
    if state.phase == "rolling":
        return f"{colour}'s die is rolling, and shows 0 to 6: die 4, for example"
    if isinstance(move, Sail) and state.phase in ("sail", "freed"):
        cause = _why_not_there(state, move.spot)
    elif isinstance(move, Die):
        cause = "no die is rolling"
    elif state.phase == "sail":
        cause = f"{colour} has rolled {state.die} and must move"
    elif move == STAY:
        cause = "only a yacht that has just landed on purple may stay"
    else:
        cause = f"{colour} has to roll before it can sail"
    more = ["another"] if len(state.offered) > _MOST_LISTED else []
    return f"{cause}; choose {listed([*state.offered[:_MOST_LISTED], *more], 'or')}"


def _why_not_there(state: State, spot: str) -> str:
    course, yacht, die = state.options.course, state.yacht, state.die or NOUGHT
    if spot not in course.to_go:
        return f"there is no spot {quoted(spot)} on this course"
    if spot in course.starts:
        return f"{spot} is a start, and no start can be entered"
    if spot not in course.routes.find(yacht.spot, die):
        if spot == FINISH:
            return f"the finish is {counted(course.to_go[yacht.spot], 'spot')} away, not {die}"
        return f"{spot} is not {counted(die, 'spot')} ahead or astern of {yacht.spot}"
    for other in state.yachts:
        if other.spot == spot != FINISH and course.specials.get(spot) != CALM:
            return f"{other.colour} is on {spot}"
    if spot not in routes(course, state.yachts, yacht, die):
        return f"nobody passes {among_whales(blockers(state, yacht, die))}"
    return "there is one pod of whales, and another yacht is among them"


def blockers(state: State, yacht: Yacht, die: int) -> list[Yacht]:
    """The yachts on white spots that the roll would have had to reach or pass."""
    course = state.options.course
    impassable = walls(course, state.yachts, yacht)
    near = {
        sail.spot for roll in range(1, die + 1) for sail in course.routes.sails(yacht.spot, roll)
    }
    return [other for other in state.yachts if other.spot in impassable and other.spot in near]


def among_whales(yachts: list[Yacht]) -> str:
    return f"{listed(f'{yacht.colour} on {yacht.spot}' for yacht in yachts)}, among the whales"
