"""What a worker runs to price a race."""

from typing import NamedTuple

from catamaran.becalmed.coach.odds import Odds, odds
from catamaran.becalmed.rules.state import State
from catamaran.core import contract
from catamaran.core.contract import CHANCE, Json
from catamaran.core.errors import BadInput
from catamaran.games import load

RACES_FOR_A_PRICE = 8_000
RACES_FOR_A_GRAPH = 1_500
MOST_POINTS = 150


class Point(NamedTuple):
    ply: int
    turn: int
    odds: Odds


def odds_now(record: Json) -> Odds:
    return odds(_race(load(record).state), races=RACES_FOR_A_PRICE)


def odds_throughout(record: Json) -> list[Point]:
    """Before each roll, or as many of those as a graph can show, and at the end."""
    game = load(record)
    steps = list(game.steps())
    rolls = [ply - 1 for ply, step in enumerate(steps) if step.before.actor == CHANCE]
    states = {ply: steps[ply].before for ply in rolls[:: len(rolls) // MOST_POINTS + 1]}
    states[len(steps)] = game.state
    races = {ply: _race(state) for ply, state in states.items()}
    return [
        Point(ply, race.round, odds(race, races=RACES_FOR_A_GRAPH)) for ply, race in races.items()
    ]


def _race(state: contract.State) -> State:
    if not isinstance(state, State):
        raise BadInput("odds are for a race of Becalmed")
    return state
