"""What one seat may know. It needs no history, so it can be built from a real table."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from catamaran.calico.rules.pieces import Bag, Patch
from catamaran.calico.rules.position import Position
from catamaran.calico.rules.state import State
from catamaran.core.move import Move
from catamaran.core.record import seat_names

if TYPE_CHECKING:
    from catamaran.calico.display.wire import CalicoView


@dataclass(frozen=True, kw_only=True)
class View(Position):
    seat: int | None
    dealt: tuple[Patch, ...]
    """The seat's own patches that nobody else has seen."""
    hidden: tuple[int, ...]
    """By seat, how many patches in hand nobody else has seen."""

    @property
    def hand(self) -> tuple[Patch, ...]:
        return () if self.seat is None else self.dealt + self.known[self.seat]

    @property
    def unseen(self) -> Bag:
        """The bag and the rivals' hidden patches together: either alone gives the other away."""
        seen = [*self.dealt, *filter(None, self.market), *self.discards]
        for quilt, known in zip(self.quilts, self.known, strict=True):
            seen += (*quilt.sewn.values(), *known)
        return Bag.full(self.options.copies).without(seen)

    def moves(self) -> tuple[Move, ...]:
        if self.seat is None or self.actor != self.seat:
            return ()
        return self._choices(self.hand)

    def sample(self, rng: Random) -> State:
        unseen = self.unseen
        guesses = rng.sample(list(unseen), sum(self.hidden) - len(self.dealt))
        bag = unseen.without(guesses)
        dealt = tuple(
            self.dealt if seat == self.seat else tuple(guesses.pop() for _ in range(count))
            for seat, count in enumerate(self.hidden)
        )
        return State(**self._open_parts(), dealt=dealt, bag=bag)

    def to_json(self) -> CalicoView:
        from catamaran.calico.display.wire import view_to_json

        return view_to_json(self)

    def _repr_svg_(self) -> str:
        from catamaran.calico.display.picture import picture

        return picture(self, seat_names(self.options.players))
