"""Each game as numbers. Trained networks depend on every one: see docs/bots.md."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from catamaran.becalmed.rules.options import Options as BecalmedOptions
from catamaran.calico.rules.options import Options as CalicoOptions
from catamaran.core.contract import Options
from catamaran.core.move import Move
from catamaran.envs.encodings.becalmed import BecalmedEncoding
from catamaran.envs.encodings.calico import CalicoEncoding
from catamaran.envs.encodings.observation import Observation, ObservationLayout


class Encoding(Protocol):
    """For one game with its options. What a player is shown comes from a view alone."""

    actions: int
    layout: ObservationLayout
    chance_moves: Sequence[Move]
    """All that chance could ever play."""
    longest_game: int
    """No game has more moves by its players, nor more by chance."""
    set_up_options: Sequence[str]
    """Those that only lay the table. A state has settled them, and an observation shows how."""

    def legal(self, view: Any, /) -> dict[int, Move]:
        """The seat's moves, by their action numbers."""

    def mask(self, view: Any, /) -> bytes:
        """1 for each of those numbers, and 0 for the rest. A step needs no more than this."""

    def move(self, view: Any, action: int, /) -> Move:
        """What one of those numbers means."""

    def observe(self, view: Any, /) -> Observation: ...

    def describe(self, view: Any, /) -> str:
        """The view in a few lines."""

    def private_to(self, state: Any, /) -> int | None:
        """The one seat that sees the state's next move, or None if everyone does."""


_ENCODINGS: Mapping[type, Callable[[Any], Encoding]] = {
    CalicoOptions: CalicoEncoding,
    BecalmedOptions: BecalmedEncoding,
}


def encoding_for(options: Options) -> Encoding:
    return _ENCODINGS[type(options)](options)
