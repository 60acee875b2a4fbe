"""Becalmed as numbers. envs/native/ restates this for the kernels."""

from collections.abc import Sequence
from typing import get_args

import numpy as np

from catamaran.becalmed.courses.routes import FINISH
from catamaran.becalmed.rules.moves import DICE, ROLL, STAY, Sail
from catamaran.becalmed.rules.options import Options
from catamaran.becalmed.rules.state import LAST_ROUND, State, View
from catamaran.becalmed.rules.yachts import Condition
from catamaran.core.move import Move
from catamaran.envs.encodings.observation import (
    LARGEST_VALUE,
    Observation,
    ObservationLayout,
    Part,
    mask_of,
)

PHASES = ("roll", "rolling", "sail", "freed", "wind")
CONDITIONS = get_args(Condition)
# The wind can prolong a turn without end, but not every turn of the longest race.
MOVES_IN_A_TURN = 10


class BecalmedEncoding:
    chance_moves: Sequence[Move] = DICE
    set_up_options: Sequence[str] = ()

    def __init__(self, options: Options) -> None:
        course, yachts = options.course, len(options.colours)
        spots = (FINISH, *(spot for spot in course.spots if spot not in course.berths))
        self.spots = {spot: number for number, spot in enumerate(spots)}
        self.moves = (ROLL, STAY, *map(Sail, spots))
        self.numbers = {move: number for number, move in enumerate(self.moves)}
        self.actions = len(self.numbers)
        self.longest_game = LAST_ROUND * yachts * MOVES_IN_A_TURN
        self.layout = ObservationLayout(
            phase=Part((len(PHASES),)),
            seat=Part((options.players,)),
            turn=Part((yachts,)),
            die=Part((len(DICE),)),
            spots=Part((yachts, len(spots))),
            conditions=Part((yachts, len(CONDITIONS))),
            to_go=Part((yachts,), min(LARGEST_VALUE, max(course.to_go.values()))),
        )

    def legal(self, view: View) -> dict[int, Move]:
        return {self.numbers[move]: move for move in view.moves()}

    def mask(self, view: View) -> bytes:
        return mask_of(self.legal(view), self.actions)

    def move(self, view: View, action: int) -> Move:
        return self.moves[action]

    def observe(self, view: View) -> Observation:
        cells, at = bytearray(self.layout.size), self.layout.starts
        if view.phase in PHASES:
            cells[at["phase"] + PHASES.index(view.phase)] = 1
        if view.seat is not None:
            cells[at["seat"] + view.seat] = 1
        if view.die is not None:
            cells[at["die"] + view.die] = 1
        first = view.seat or 0  # a seat's first yacht has the seat's own number
        for place, yacht in enumerate(view.yachts[first:] + view.yachts[:first]):
            cells[at["turn"] + place] = view.actor is not None and yacht == view.yacht
            cells[at["spots"] + place * len(self.spots) + self.spots[yacht.spot]] = 1
            condition = CONDITIONS.index(yacht.condition)
            cells[at["conditions"] + place * len(CONDITIONS) + condition] = 1
            cells[at["to_go"] + place] = min(LARGEST_VALUE, view.course.to_go[yacht.spot])
        return np.frombuffer(cells, np.uint8)

    def describe(self, view: View) -> str:
        turn = f"round {view.round}, {view.yacht.colour}: {view.phase}, die {view.die}"
        yachts = (f"{yacht.colour} on {yacht.spot}, {yacht.condition}" for yacht in view.yachts)
        return "\n".join((turn, *yachts))

    def private_to(self, state: State) -> None:
        return None
