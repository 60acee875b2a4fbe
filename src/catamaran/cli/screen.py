"""Printing a game: its log, its table and its result."""

from collections.abc import Iterable, Sequence

from rich.console import Console

from catamaran.core.contract import Game, State, View
from catamaran.core.ending import Ending
from catamaran.core.log import log_of
from catamaran.core.names import YOU
from catamaran.core.record import Step
from catamaran.core.text import listed


def plain_console(stderr: bool = False) -> Console:
    """A console on which users' text is never markup."""
    return Console(markup=False, emoji=False, highlight=False, stderr=stderr)


class Screen:
    def __init__(self, rules: Game, names: Sequence[str]) -> None:
        self.rules = rules
        self.names = names
        self.console = plain_console()

    def say(self, text: str = "", style: str | None = None) -> None:
        self.console.print(text, style=style, soft_wrap=True)

    def tell(self, steps: Iterable[Step], seat: int | None) -> None:
        """Each line ends with the space that it tells of, which a page would light."""
        for line in log_of(self.rules, steps, self.names, seat):
            self.console.out(f"{line.text} ({line.place})" if line.place else line.text)

    def draw(self, view: View) -> None:
        self.console.print("", self.rules.draw(view, self.names))

    def sum_up(self, state: State) -> None:
        scores = listed(f"{name} ({n})" for name, n in zip(self.names, state.scores, strict=True))
        if state.actor is not None:
            actor = self.names[state.actor] if isinstance(state.actor, int) else "chance"
            self.say(f"Unfinished, with {actor} to move. Scores: {scores}.", "bold")
        else:
            reader = self.names.index(YOU) if YOU in self.names else None
            headline = Ending.of(state).headline(self.names, reader)
            self.say(f"{headline}. Final scores: {scores}.", "bold")
