"""Printing a game: its log, its table and its result."""

from collections.abc import Iterable, Sequence

from rich.console import Console

from catamaran.core.coach import Choice
from catamaran.core.contract import Game, State, View
from catamaran.core.ending import Ending
from catamaran.core.log import log_of
from catamaran.core.names import YOU, leading
from catamaran.core.record import Step
from catamaran.core.terminal import fitted
from catamaran.core.text import listed

LONGEST_SHORT_NAME = 18


def plain_console(stderr: bool = False) -> Console:
    """A console on which users' text is never markup."""
    return Console(markup=False, emoji=False, highlight=False, stderr=stderr)


def short_name(name: str) -> str:
    """For a prompt or a column, which must leave room for more."""
    return fitted(leading(name), LONGEST_SHORT_NAME).plain


def with_reason(choice: Choice) -> str:
    """``Sew pink dots on b2. Sets up a pink button.``"""
    parts = filter(None, (choice["name"], choice["reason"]))
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts)


class Screen:
    def __init__(self, rules: Game, names: Sequence[str]) -> None:
        self.rules = rules
        self.names = names
        self.console = plain_console()

    def say(self, text: str = "", style: str | None = None) -> None:
        """On a screen, lines break between words. A file or a pipe gets them whole."""
        self.console.print(text, style=style, soft_wrap=not self.console.is_terminal)

    def tell(self, steps: Iterable[Step], seat: int | None) -> None:
        """A line ends with the space that it tells of, which a page would light."""
        for line in log_of(self.rules, steps, self.names, seat):
            is_named = line.place and self.rules.names_places
            self.say(f"{line.text} ({line.place})" if is_named else line.text)

    def draw(self, view: View) -> None:
        self.console.print("", self.rules.draw(view, list(map(leading, self.names))))

    def sum_up(self, state: State) -> None:
        scores = listed(f"{name} ({n})" for name, n in zip(self.names, state.scores, strict=True))
        if state.actor is not None:
            actor = self.names[state.actor] if isinstance(state.actor, int) else "chance"
            self.say(f"Unfinished, with {actor} to move. Scores: {scores}.", "bold")
        else:
            reader = self.names.index(YOU) if YOU in self.names else None
            headline = Ending.of(state).headline(self.names, reader)
            self.say(f"{headline}. Final scores: {scores}.", "bold")
