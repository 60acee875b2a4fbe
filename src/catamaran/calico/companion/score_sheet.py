"""One score sheet for everyone at a real table, as plain data for the page."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from catamaran.calico.companion.real_quilt import COPIES, RealQuilt
from catamaran.calico.companion.scoring import QuiltScore, score
from catamaran.calico.companion.tokens import piles, token_counts, with_tokens
from catamaran.calico.display.narration import spoken
from catamaran.calico.display.wire import CalicoQuilt, quilt_to_json
from catamaran.calico.rules.position import decided_by, leaders, standing
from catamaran.calico.rules.quilt import Quilt


class Entry(NamedTuple):
    """One player's quilt."""

    real: RealQuilt
    held: Mapping[str, int]
    """Counts of tokens that the player holds, by cat or colour."""


class GoalGroups(TypedDict):
    """A goal's ring in words, such as ``3 teal, 2 pink and 1 navy``."""

    colour: str
    pattern: str


class DoubtfulArea(TypedDict):
    kind: str
    cells: list[str]


class Doubt(TypedDict):
    name: str
    """A cat, or a button's colour."""
    least: int
    most: int
    held: int
    areas: list[DoubtfulArea]


class ScoredQuilt(TypedDict):
    quilt: CalicoQuilt
    """With the tokens held."""
    least: int
    most: int
    sources: dict[str, int]
    groups: dict[str, GoalGroups]
    """By goal space."""
    doubts: list[Doubt]


class ScoreSheet(TypedDict):
    quilts: list[ScoredQuilt]
    winners: list[int]
    decided_by: Literal["points", "cats", "buttons"] | None
    """None when the win is shared."""
    tokens_matter: bool
    """Whether other answers about the tokens in doubt could change who wins."""
    surplus: list[str]
    """Patches that the quilts have more of than the box does, so one was misread."""


def score_sheet(entries: Sequence[Entry], ties: str) -> ScoreSheet:
    scores = [score(entry.real) for entry in entries]
    quilts = [
        with_tokens(scored, entry.held) for scored, entry in zip(scores, entries, strict=True)
    ]
    standings = [standing(quilt, ties) for quilt in quilts]
    used = Counter(patch for entry in entries for patch in entry.real.patches.values())
    return {
        "quilts": list(map(_scored_quilt, scores, quilts)),
        "winners": list(leaders(standings)),
        "decided_by": decided_by(standings),
        "tokens_matter": _tokens_matter(scores),
        "surplus": [spoken(patch) for patch, count in used.items() if count > COPIES],
    }


def _tokens_matter(scores: Sequence[QuiltScore]) -> bool:
    floor = max(scored.least for scored in scores)
    in_the_running = [scored for scored in scores if scored.most >= floor]
    return len(in_the_running) > 1 and any(scored.doubts for scored in in_the_running)


def _scored_quilt(scored: QuiltScore, quilt: Quilt) -> ScoredQuilt:
    return {
        "quilt": quilt_to_json(quilt),
        "least": scored.least,
        "most": scored.most,
        "sources": quilt.sources._asdict(),
        "groups": {
            str(goal.space): {"colour": goal.by_colour.groups, "pattern": goal.by_pattern.groups}
            for goal in scored.goals
        },
        "doubts": list(_doubts(scored, token_counts(quilt))),
    }


def _doubts(scored: QuiltScore, held: Mapping[str, int]) -> Iterator[Doubt]:
    for name, pile in piles(scored).items():
        if pile.least < pile.most:
            yield {
                "name": name,
                "least": pile.least,
                "most": pile.most,
                "held": held[name],
                "areas": [
                    {"kind": str(area.kind), "cells": list(map(str, sorted(area.cells)))}
                    for area in pile.areas
                    if area.most_tokens > 1
                ],
            }
