"""Keeping up with a game from the moves that one seat has seen."""

from collections.abc import Iterable
from random import Random

from catamaran.core.contract import State, View
from catamaran.core.errors import BadInput, IllegalMove
from catamaran.core.text import quoted

# Enough for a secret move that one guess in a hundred allows, as with a patch in a hidden hand.
MOST_GUESSES = 5_000


class ViewTracker:
    """Holds a state with guesses in place of secrets. The seat's view of it is the true one."""

    def __init__(self, start: State, seat: int) -> None:
        self.state, self.seat, self.ply = start, seat, 0
        self.rng = Random(0)

    @property
    def view(self) -> View:
        return self.state.view(self.seat)

    def follow(self, moves: Iterable[str | None]) -> None:
        """None stands for a move that the seat did not see."""
        for move in moves:
            self.state = self._after(move or self.rng.choice(self.state.moves()))
            self.ply += 1

    def _after(self, move: str) -> State:
        guess = self.state
        for _ in range(MOST_GUESSES):
            try:
                return guess.play(move)
            except IllegalMove:  # the move shows that guess to be wrong
                guess = self.view.sample(self.rng)
        raise BadInput(f"the server's move {self.ply + 1} {quoted(move)} breaks the rules")
