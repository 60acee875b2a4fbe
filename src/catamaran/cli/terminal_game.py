"""A game at the terminal: people and bots take turns until it ends or someone stops."""

import sys
from collections.abc import Callable, Sequence

from rich.text import Text

from catamaran.cli.screen import Screen
from catamaran.core.contract import Bot, WarmsUp
from catamaran.core.errors import IllegalMove
from catamaran.core.playing import Playthrough
from catamaran.core.record import Record, Step
from catamaran.core.text import listed
from catamaran.core.turns import same_turn

MOST_MOVES_IN_PROMPT = 8
COMMANDS = """\
moves   lists the legal moves
table   draws the table again
quit    stops, and keeps the game
Enter alone plays a move when there is only one."""
ERASE_SCROLLBACK = "\x1b[3J"


class TerminalGame:
    def __init__(
        self, record: Record, bots: Sequence[Bot | None], seed: int, save: Callable[[Record], None]
    ) -> None:
        """``bots`` has None for each person. ``save`` is called before and after their moves."""
        self.game, self.rules = Playthrough(record, seed), record.rules
        self.bots, self.save = bots, save
        self.screen = Screen(record.rules, record.display_names)
        self.steps: list[Step] = []
        self.told = 0
        self.people = [seat for seat, bot in enumerate(bots) if bot is None]
        self.hides_hands = self.rules.has_secrets and len(self.people) > 1
        self.last_looked = dict.fromkeys(self.people, 0)
        self.at_screen: int | None = None
        self.warmed_up: set[int] = set()

    def play(self) -> None:
        """Raises EOFError when a person quits or the input ends."""
        self.game.run(self._decide, self._log)
        self.screen.draw(self.game.state.view(None))
        self.screen.sum_up(self.game.state)

    def _decide(self, seat: int) -> Step:
        if (bot := self.bots[seat]) is None:
            self.save(self.game.record)
            return self._ask_person(seat)
        if isinstance(bot, WarmsUp) and seat not in self.warmed_up:
            with self.screen.console.status(Text(f"{self.screen.names[seat]} is warming up")):
                bot.warm_up(self.game.state.view(seat))
            self.warmed_up.add(seat)
        return self.game.ask(bot, seat)

    def _log(self, step: Step) -> None:
        """A lone person reads their own log. Several share the screen, and read a spectator's."""
        self.steps.append(step)
        if step.before.actor in self.people:
            self.save(self.game.record)
        if not same_turn(self.rules, step.before, step.after):
            reader = self.people[0] if len(self.people) == 1 else None
            self.screen.tell(self.steps[self.told :], reader)
            self.told = len(self.steps)

    def _ask_person(self, seat: int) -> Step:
        state = self.game.state
        typed_ahead = self._pass_the_screen(seat) if self.hides_hands else ""
        self.screen.draw(state.view(seat))
        while True:
            text = typed_ahead or _read(self._prompt(seat))
            typed_ahead = ""
            if not text and len(state.moves()) == 1:
                text = state.moves()[0]
            match text.lower():
                case "":
                    continue
                case "help" | "h" | "?":
                    self.screen.say(f"{self.rules.move_help}\n\n{COMMANDS}")
                case "moves":
                    self.screen.say(", ".join(state.moves()))
                case "table":
                    self.screen.draw(state.view(seat))
                case _:
                    try:
                        move = self.rules.read_move(state, text)
                        return Step(state, move, state.play(move))
                    except IllegalMove as error:
                        self.screen.say(f"No: {error}. Type help for help.", "red")

    def _prompt(self, seat: int) -> str:
        moves = self.game.state.moves()
        short = len(moves) <= MOST_MOVES_IN_PROMPT
        return f"{self.screen.names[seat]}: {listed(moves, 'or') if short else moves[0].verb}> "

    def _pass_the_screen(self, seat: int) -> str:
        """Wipe the last person's hand before the next one looks. Returns what that one typed."""
        typed = ""
        if seat != self.at_screen:
            if self.at_screen is not None:
                self._wipe()
                self.screen.tell(self.steps[self.last_looked[seat] :], seat=None)
            typed = _read(f"Pass the screen to {self.screen.names[seat]}, then press Enter. ")
            self.at_screen = seat
        self.last_looked[seat] = len(self.steps)
        return typed

    def _wipe(self) -> None:
        console = self.screen.console
        if console.is_terminal and not console.is_dumb_terminal:
            console.clear()
            if not console.legacy_windows:
                sys.stdout.write(ERASE_SCROLLBACK)
        else:
            console.line(console.height)


def _read(prompt: str) -> str:
    text = input(prompt).strip().lstrip("\N{BYTE ORDER MARK}")
    if not sys.stdin.isatty():
        print()  # a terminal would have echoed the newline
    if text.lower() in ("quit", "q", "exit"):
        raise EOFError
    return text
