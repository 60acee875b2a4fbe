"""Calico as numbers. envs/native/ restates this for the kernels."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain, combinations, permutations
from operator import itemgetter

import numpy as np

from catamaran.calico.rules.cats import CATS, CatCard
from catamaran.calico.rules.chance import OFFERS
from catamaran.calico.rules.goals import GOALS, GOALS_KEPT, Goal
from catamaran.calico.rules.grid import CELLS, SIZE, SPACES
from catamaran.calico.rules.moves import DRAWS, MARKET_SLOTS, TAKES, ChooseGoals, DrawCat
from catamaran.calico.rules.options import Options
from catamaran.calico.rules.pieces import PATCHES, Colour, Patch, Pattern
from catamaran.calico.rules.position import DRAW, HAND_SIZE, PLACE, Phase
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
PLANES = len(FEATURES) + 2
"""The last two are the areas that have a button, and those that have a cat."""

_NUMBERS = {
    move: number
    for number, move in enumerate((*TAKES, *map(ChooseGoals, ARRANGEMENTS)), start=FIRST_TAKE)
}
_PLACEMENTS = [
    {cell: number for number, cell in enumerate(SPACES, start=held * len(SPACES))}
    for held in range(HAND_SIZE)
]
_PAIRS = tuple(combinations(sorted(Pattern), 2))
_SET_UP_MOVES = 20


def _row(choices: Iterable[object], *chosen: object) -> bytes:
    return bytes(choice in chosen for choice in choices)


_PHASE_ROWS = {phase: _row(PHASES, phase) for phase in Phase}
_patch_row = {patch: _row(FEATURES, *patch or ()) for patch in (None, *PATCHES)}.__getitem__
_one_of = ({None: 0} | {patch: 256**number for number, patch in enumerate(PATCHES)}).__getitem__
_BYTES = [bytes((number,)) for number in range(LARGEST_VALUE + 1)]
_by_plane = itemgetter(*(slice(kind, None, len(FEATURES)) for kind in FEATURES.values()))
_on_spaces = itemgetter(*SPACES)

_QuiltParts = tuple[int, bytes, bytes, bytes, bytes, bytes]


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
        self._seat_rows = {seat: _row(range(players), seat) for seat in (None, *range(players))}
        self._full_bag = options.copies * _tally(PATCHES)
        self._latest: dict[int, tuple[Quilt, _QuiltParts]] = {}
        """By seat, a quilt and its parts: most steps leave it as it was."""

    def legal(self, view: View) -> dict[int, Move]:
        if view.phase is not PLACE or view.seat != view.actor:
            return {_NUMBERS[move]: move for move in view.moves()}
        # Placements come patch by patch. Of two equal patches only the first has any.
        spaces = view.quilts[view.turn].spaces
        numbers = [held[cell] for held in _PLACEMENTS for cell in spaces]
        return dict(zip(numbers, view.moves(), strict=False))

    def observe(self, view: View) -> Observation:
        players, first = view.options.players, view.seat or 0
        turn = None if view.actor is None else (view.turn - first) % players
        seen, seats = _tally(chain(view.dealt, view.market, view.discards, *view.known)), []
        for seat in (*range(first, players), *range(first)):
            quilt, latest = view.quilts[seat], self._latest.get(seat)
            if latest is None or latest[0] is not quilt:
                latest = self._latest[seat] = quilt, _quilt_parts(quilt)
            sewn, planes, goals, tokens, spaces, score = latest[1]
            offer, known = _offer_part(view.offer_to(seat)), _hand_part(view.known[seat])
            hidden = _BYTES[view.hidden[seat]]
            seats.append((planes, goals, offer, known, hidden, tokens, spaces, score))
            seen += sewn
        parts = (  # in the layout's order
            _PHASE_ROWS[view.phase],
            self._seat_rows[view.seat],
            self._seat_rows[turn],
            _hand_part(view.hand),
            *map(_patch_row, view.market),
            _cats_part(view.cats),
            (self._full_bag - seen).to_bytes(len(PATCHES), "little"),
            *chain(*zip(*seats, strict=True)),
        )
        return np.frombuffer(bytearray().join(parts), np.uint8)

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
        return state.seat_being_dealt if state.phase is DRAW else None


def _tally(patches: Iterable[Patch | None]) -> int:
    """How many there are of each patch, a byte for each, so that two tallies add in one step."""
    return sum(map(_one_of, patches))


@cache
def _hand_part(patches: tuple[Patch, ...]) -> bytes:
    return b"".join(map(_patch_row, patches)).ljust(HAND_SIZE * len(FEATURES), b"\0")


@lru_cache(maxsize=1024)
def _cats_part(cards: tuple[CatCard, ...]) -> bytes:
    cats = {pattern: cat for cat, patterns in cards for pattern in patterns}
    return b"".join(_row(CATS, pattern in cats and cats[pattern].name) for pattern in Pattern)


@cache
def _offer_part(goals: tuple[Goal, ...]) -> bytes:
    return _row(GOALS.values(), *goals)


@cache
def _goals_part(goals: tuple[Goal, ...]) -> bytes:
    return b"".join(_row(GOALS.values(), goal) for goal in goals or [None] * GOALS_KEPT)


def _quilt_parts(quilt: Quilt) -> _QuiltParts:
    kinds = _by_plane(b"".join(map(_patch_row, quilt.patches)))
    scored, tokens = bytearray(2 * len(CELLS)), bytearray(len(FEATURES))
    for side, earned in ((0, quilt.buttons), (1, quilt.cats)):
        for token in earned:
            patch = quilt.patches[token.cell]
            assert patch is not None
            tokens[FEATURES[patch[side]]] += 1
            for cell in quilt.area(token.cell, patch[side]):
                scored[side * len(CELLS) + cell] = 1
    sewn, planes = _tally(_on_spaces(quilt.patches)), b"".join((*kinds, scored))
    spaces, score = _BYTES[len(quilt.spaces)], _BYTES[quilt.score]
    return sewn, planes, _goals_part(quilt.goals), bytes(tokens), spaces, score


def _words(things: Iterable[object]) -> str:
    return " ".join(str(thing or "-") for thing in things) or "none"
