"""The parts of Calico's observation, each as bytes, since joining bytes is what Python does fast.

A *tally* counts each patch in a byte of one integer, so that two tallies add in one step.
"""

from collections.abc import Iterable
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from catamaran.calico.rules.cats import CATS, CatCard
from catamaran.calico.rules.goals import GOALS, GOALS_KEPT, Goal
from catamaran.calico.rules.grid import CELLS, SPACES
from catamaran.calico.rules.pieces import PATCHES, Colour, Patch, Pattern
from catamaran.calico.rules.position import HAND_SIZE
from catamaran.calico.rules.quilt import Quilt

FEATURES = {kind: number for number, kind in enumerate((*Colour, *Pattern))}
"""A patch is two of these twelve."""
PLANES = len(FEATURES) + 2
"""The last two are the areas that have a button, and those that have a cat."""


def row(choices: Iterable[object], *chosen: object) -> bytes:
    return bytes(choice in chosen for choice in choices)


patch_row = {patch: row(FEATURES, *patch or ()) for patch in (None, *PATCHES)}.__getitem__
on_spaces = itemgetter(*SPACES)
_tally_of = ({None: 0} | {patch: 256**number for number, patch in enumerate(PATCHES)}).__getitem__
_by_plane = itemgetter(*(slice(kind, None, len(FEATURES)) for kind in FEATURES.values()))


def tally(patches: Iterable[Patch | None]) -> int:
    return sum(map(_tally_of, patches))


@cache
def hand_part(patches: tuple[Patch, ...]) -> bytes:
    return b"".join(map(patch_row, patches)).ljust(HAND_SIZE * len(FEATURES), b"\0")


def cats_part(cards: tuple[CatCard, ...]) -> bytes:
    names = {pattern: cat.name for cat, patterns in cards for pattern in patterns}
    return b"".join(row(CATS, names.get(pattern)) for pattern in Pattern)


@cache
def offer_part(goals: tuple[Goal, ...]) -> bytes:
    return row(GOALS.values(), *goals)


@cache
def _goals_part(goals: tuple[Goal, ...]) -> bytes:
    return b"".join(row(GOALS.values(), goal) for goal in goals or [None] * GOALS_KEPT)


class QuiltParts(NamedTuple):
    quilt: Quilt
    sewn: int
    """A tally."""
    planes: bytes
    goals: bytes
    tokens: bytes
    spaces: bytes
    score: bytes


def quilt_parts(quilt: Quilt) -> QuiltParts:
    kinds = _by_plane(b"".join(map(patch_row, quilt.patches)))
    scored, tokens = bytearray(2 * len(CELLS)), bytearray(len(FEATURES))
    for side, earned in ((0, quilt.buttons), (1, quilt.cats)):
        for token in earned:
            patch = quilt.patches[token.cell]
            assert patch is not None
            tokens[FEATURES[patch[side]]] += 1
            for cell in quilt.area(token.cell, patch[side]):
                scored[side * len(CELLS) + cell] = 1
    return QuiltParts(
        quilt,
        tally(on_spaces(quilt.patches)),
        b"".join((*kinds, scored)),
        _goals_part(quilt.goals),
        bytes(tokens),
        len(quilt.spaces).to_bytes(),
        quilt.score.to_bytes(),
    )
