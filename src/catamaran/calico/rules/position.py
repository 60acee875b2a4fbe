"""What lies open on the table, which a state and a view both have."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from catamaran.calico.rules.cats import CatCard
from catamaran.calico.rules.goals import Goal
from catamaran.calico.rules.moves import TAKES, arrangements, placements
from catamaran.calico.rules.options import Options
from catamaran.calico.rules.pieces import Patch
from catamaran.calico.rules.quilt import Quilt
from catamaran.calico.rules.scenarios import SCENARIOS
from catamaran.core.contract import Actor
from catamaran.core.move import Move

HAND_SIZE = 2


class Phase(StrEnum):
    """What must happen next, named by its move."""

    CAT = "cat"
    OFFER = "offer"
    GOALS = "goals"
    DRAW = "draw"
    PLACE = "place"
    TAKE = "take"
    OVER = "over"


# Python 3.11 takes five times as long to find an enum's member as a module's name.
DRAW, PLACE, TAKE = Phase.DRAW, Phase.PLACE, Phase.TAKE


class Standing(NamedTuple):
    """What decides the game, most telling first."""

    points: int
    cats: int
    """0 unless the tie rule counts them."""
    buttons: int


def standing(quilt: Quilt, ties: str) -> Standing:
    cats = len(quilt.cats) if ties == "cats-then-buttons" else 0
    return Standing(quilt.score, cats, quilt.button_count)


@dataclass(frozen=True, kw_only=True)
class Position:
    options: Options
    phase: Phase
    actor: Actor
    turn: int
    """The seat that acts now, or will once chance is done."""
    cats: tuple[CatCard, ...]
    offers: tuple[tuple[Goal, ...], ...]
    """By seat, the goals to choose from; none if there is no choice."""
    quilts: tuple[Quilt, ...]
    known: tuple[tuple[Patch, ...], ...]
    """By seat, the patches in hand that everyone saw taken."""
    market: tuple[Patch | None, ...]
    discards: tuple[Patch, ...]
    """What has fallen off the end of the solo market."""

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(quilt.score for quilt in self.quilts)

    @property
    def winners(self) -> tuple[int, ...]:
        if self.actor is not None:
            return ()
        if self.options.scenario:
            passed = SCENARIOS[self.options.scenario].passed_by
            return tuple(seat for seat, quilt in enumerate(self.quilts) if passed(quilt))
        standings = [standing(quilt, self.options.ties) for quilt in self.quilts]
        return tuple(seat for seat, each in enumerate(standings) if each == max(standings))

    def _public_fields(self) -> dict[str, Any]:
        return {part: getattr(self, part) for part in Position.__annotations__}

    def _choices(self, hand: tuple[Patch, ...]) -> tuple[Move, ...]:
        """The moves of the player whose turn it is, holding that hand."""
        if self.phase is PLACE:
            return placements(hand, self.quilts[self.turn].spaces)
        return TAKES if self.phase is TAKE else arrangements(self.offers[self.turn])
