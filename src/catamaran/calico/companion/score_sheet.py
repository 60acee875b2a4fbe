"""One score sheet for everyone at a real table, as plain data for the page."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from catamaran.calico.companion.real_quilt import COPIES, RealQuilt
from catamaran.calico.companion.scoring import QuiltScore, score
from catamaran.calico.companion.tokens import holding, piles, tokens_on
from catamaran.calico.display.narration import spoken
from catamaran.calico.display.wire import CalicoQuilt, quilt_to_json
from catamaran.calico.rules.position import decided_by, leaders, standing
from catamaran.calico.rules.quilt import Quilt
from catamaran.calico.rules.sources import sources


class Entry(NamedTuple):
    real: RealQuilt
    held: Mapping[str, int]
    """Counts of tokens that the player has told us, by cat or colour."""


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
    sheets = [score(entry.real) for entry in entries]
    quilts = [holding(sheet, entry.held) for sheet, entry in zip(sheets, entries, strict=True)]
    standings = [standing(quilt, ties) for quilt in quilts]
    used = Counter(patch for entry in entries for patch in entry.real.patches.values())
    return {
        "quilts": list(map(_scored_quilt, sheets, quilts)),
        "winners": list(leaders(standings)),
        "decided_by": decided_by(standings),
        "tokens_matter": _tokens_matter(sheets),
        "surplus": [spoken(patch) for patch, count in used.items() if count > COPIES],
    }


def _tokens_matter(sheets: Sequence[QuiltScore]) -> bool:
    floor = max(sheet.least for sheet in sheets)
    in_the_running = [sheet for sheet in sheets if sheet.most >= floor]
    return len(in_the_running) > 1 and any(sheet.doubts for sheet in in_the_running)


def _scored_quilt(sheet: QuiltScore, quilt: Quilt) -> ScoredQuilt:
    return {
        "quilt": quilt_to_json(quilt),
        "least": sheet.least,
        "most": sheet.most,
        "sources": sources(quilt)._asdict(),
        "groups": {
            str(goal.space): {"colour": goal.by_colour.groups, "pattern": goal.by_pattern.groups}
            for goal in sheet.goals
        },
        "doubts": list(_doubts(sheet, tokens_on(quilt))),
    }


def _doubts(sheet: QuiltScore, held: Mapping[str, int]) -> Iterator[Doubt]:
    for name, pile in piles(sheet).items():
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
