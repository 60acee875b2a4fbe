"""What a seat sees. Becalmed hides nothing, so that is the whole race."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from catamaran.core.record import seat_names

if TYPE_CHECKING:
    from catamaran.becalmed.display.wire import RaceJson
    from catamaran.becalmed.rules.course import Course
    from catamaran.becalmed.rules.options import Options
    from catamaran.becalmed.rules.state import Event, Phase, State
    from catamaran.becalmed.rules.yachts import Fleet, Yacht
    from catamaran.core.contract import Actor
    from catamaran.core.move import Move


@dataclass(frozen=True, slots=True)
class View:
    state: State
    seat: int | None

    @property
    def options(self) -> Options:
        return self.state.options

    @property
    def course(self) -> Course:
        return self.state.options.course

    @property
    def yachts(self) -> Fleet:
        """In the order of their turns."""
        return self.state.yachts

    @property
    def yacht(self) -> Yacht:
        """The one whose turn it is."""
        return self.state.yacht

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def phase(self) -> Phase:
        return self.state.phase

    @property
    def die(self) -> int | None:
        """The face last rolled."""
        return self.state.die

    @property
    def last(self) -> Event | None:
        return self.state.last

    @property
    def actor(self) -> Actor:
        return self.state.actor

    @property
    def scores(self) -> tuple[int, ...]:
        return self.state.scores

    @property
    def winners(self) -> tuple[int, ...]:
        return self.state.winners

    def moves(self) -> tuple[Move, ...]:
        return self.state.offered if self.seat == self.state.actor else ()

    def sample(self, rng: Random) -> State:
        return self.state

    def to_json(self) -> RaceJson:
        from catamaran.becalmed.display.wire import race_json

        return race_json(self)

    def _repr_svg_(self) -> str:
        from catamaran.becalmed.game import BECALMED

        return BECALMED.picture(self, seat_names(self.options.players))
