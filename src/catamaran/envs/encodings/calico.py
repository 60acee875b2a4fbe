"""Calico as numbers. envs/native.py writes the same observation from the compiled table."""

from collections.abc import Iterable, Sequence
from itertools import combinations, permutations

import numpy as np

from catamaran.calico.rules.cats import CATS
from catamaran.calico.rules.chance import OFFERS
from catamaran.calico.rules.goals import GOALS, GOALS_KEPT
from catamaran.calico.rules.grid import CELLS, SIZE, SPACES
from catamaran.calico.rules.moves import DRAWS, MARKET_SLOTS, PLACES, TAKES, ChooseGoals, DrawCat
from catamaran.calico.rules.options import Options
from catamaran.calico.rules.pieces import PATCHES, Colour, Patch, Pattern
from catamaran.calico.rules.position import HAND_SIZE, Phase
from catamaran.calico.rules.quilt import Quilt
from catamaran.calico.rules.state import State, View
from catamaran.core.move import Move
from catamaran.envs.encodings.observation import LARGEST_VALUE, Observation, ObservationLayout, Part

ARRANGEMENTS = tuple(permutations(GOALS.values(), GOALS_KEPT))
FIRST_TAKE = HAND_SIZE * len(SPACES)
FIRST_ARRANGEMENT = FIRST_TAKE + MARKET_SLOTS
ACTIONS = FIRST_ARRANGEMENT + len(ARRANGEMENTS)

PHASES = (Phase.GOALS, Phase.PLACE, Phase.TAKE)
FEATURES = {kind: number for number, kind in enumerate((*Colour, *Pattern))}
"""A patch is two of these twelve."""
BUTTONED, SLEPT_ON = len(FEATURES), len(FEATURES) + 1
PLANES = len(FEATURES) + 2

_NUMBERS = {
    move: number
    for number, move in enumerate((*TAKES, *map(ChooseGoals, ARRANGEMENTS)), start=FIRST_TAKE)
}
_SPACES = {cell: number for number, cell in enumerate(SPACES)}
_GOALS = {goal: number for number, goal in enumerate(GOALS.values())}
_CATS = {cat: number for number, cat in enumerate(CATS.values())}
_PAIRS = tuple(combinations(sorted(Pattern), 2))
_SET_UP_MOVES = 20


class CalicoEncoding:
    actions = ACTIONS
    chance_moves: Sequence[Move] = (
        *DRAWS.values(),
        *OFFERS,
        *(DrawCat(cat, pair) for cat in CATS.values() for pair in _PAIRS),
    )

    def __init__(self, options: Options) -> None:
        players = options.players
        self.longest_game = 2 * len(SPACES) * players + _SET_UP_MOVES
        self.layout = ObservationLayout(
            phase=Part((len(PHASES),)),
            seat=Part((players,)),
            turn=Part((players,)),
            hand=Part((HAND_SIZE, len(FEATURES))),
            market=Part((MARKET_SLOTS, len(FEATURES))),
            cats=Part((len(Pattern), len(CATS))),
            unseen=Part((len(PATCHES),), options.copies),
            quilts=Part((players, PLANES, SIZE, SIZE)),
            goals=Part((players, GOALS_KEPT, len(GOALS))),
            offers=Part((players, len(GOALS))),
            known=Part((players, HAND_SIZE, len(FEATURES))),
            hidden=Part((players,), HAND_SIZE),
            tokens=Part((players, len(FEATURES)), len(SPACES)),
            spaces=Part((players,), len(SPACES)),
            scores=Part((players,), LARGEST_VALUE),
        )

    def legal(self, view: View) -> dict[int, Move]:
        if view.phase is not Phase.PLACE or view.seat != view.actor:
            return {_NUMBERS[move]: move for move in view.moves()}
        return {  # of two equal patches only the first counts, so each move has one number
            held * len(SPACES) + _SPACES[cell]: PLACES[patch][cell]
            for held, patch in enumerate(dict.fromkeys(view.hand))
            for cell in view.quilts[view.turn].spaces
        }

    def observe(self, view: View) -> Observation:
        cells, at = bytearray(self.layout.size), self.layout.starts
        players, first = view.options.players, view.seat or 0
        if view.phase in PHASES:
            cells[at["phase"] + PHASES.index(view.phase)] = 1
        if view.seat is not None:
            cells[at["seat"] + view.seat] = 1
        if view.actor is not None:
            cells[at["turn"] + (view.turn - first) % players] = 1
        _mark_patches(cells, at["hand"], view.hand)
        _mark_patches(cells, at["market"], view.market)
        for cat, patterns in view.cats:
            for pattern in patterns:
                cells[at["cats"] + (FEATURES[pattern] - len(Colour)) * len(CATS) + _CATS[cat]] = 1
        cells[at["unseen"] : at["unseen"] + len(PATCHES)] = view.unseen.counts
        for place in range(players):
            self._mark_seat(cells, place, view, (first + place) % players)
        return np.frombuffer(cells, np.uint8)

    def _mark_seat(self, cells: bytearray, place: int, view: View, seat: int) -> None:
        at, quilt = self.layout.starts, view.quilts[seat]
        planes = at["quilts"] + place * PLANES * len(CELLS)
        _mark_quilt(cells, planes, at["tokens"] + place * len(FEATURES), quilt)
        for ring, goal in enumerate(quilt.goals):
            cells[at["goals"] + (place * GOALS_KEPT + ring) * len(GOALS) + _GOALS[goal]] = 1
        for goal in view.offer_to(seat):
            cells[at["offers"] + place * len(GOALS) + _GOALS[goal]] = 1
        _mark_patches(cells, at["known"] + place * HAND_SIZE * len(FEATURES), view.known[seat])
        cells[at["hidden"] + place] = view.hidden[seat]
        cells[at["spaces"] + place] = len(quilt.spaces)
        cells[at["scores"] + place] = quilt.score

    def describe(self, view: View) -> str:
        lines = [
            f"seat {view.turn}: {view.phase}",
            f"cats {', '.join(_words((cat, *patterns)) for cat, patterns in view.cats)}",
            f"market {_words(view.market)}; discards {_words(sorted(view.discards))}",
            f"hand {_words(view.hand)}",
        ]
        for seat, quilt in enumerate(view.quilts):
            offer = view.offer_to(seat)
            lines += (
                f"seat {seat}: {quilt.score} points; goals {_words(quilt.goals or offer)}; "
                f"holds {_words(view.known[seat])} and {view.hidden[seat]} unseen",
                _words(f"{cell}={patch}" for cell, patch in quilt.sewn.items()),
            )
        return "\n".join(lines)

    def private_to(self, state: State) -> int | None:
        return state.seat_being_dealt if state.phase is Phase.DRAW else None


def _mark_patches(cells: bytearray, start: int, patches: Sequence[Patch | None]) -> None:
    for slot, patch in enumerate(patches):
        for kind in patch or ():
            cells[start + slot * len(FEATURES) + FEATURES[kind]] = 1


def _mark_quilt(cells: bytearray, planes: int, tokens: int, quilt: Quilt) -> None:
    area = len(CELLS)
    for cell, patch in enumerate(quilt.patches, start=planes):
        if patch:
            cells[cell + area * FEATURES[patch[0]]] = cells[cell + area * FEATURES[patch[1]]] = 1
    for plane, side, earned in ((BUTTONED, 0, quilt.buttons), (SLEPT_ON, 1, quilt.cats)):
        for token in earned:
            patch = quilt.patches[token.cell]
            assert patch is not None
            cells[tokens + FEATURES[patch[side]]] += 1
            for cell in quilt.area(token.cell, patch[side]):
                cells[planes + plane * area + cell] = 1


def _words(things: Iterable[object]) -> str:
    return " ".join(str(thing or "-") for thing in things) or "none"
