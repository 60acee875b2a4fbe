"""One sitting at the terminal: people and bots take turns until the game ends or someone stops."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace

from catamaran.cli.screen import Screen
from catamaran.core.chance import Chance
from catamaran.core.contract import Bot, State, WarmsUp
from catamaran.core.errors import IllegalMove
from catamaran.core.playing import bot_step, bot_stream, chance_steps
from catamaran.core.record import Record, Step
from catamaran.core.text import listed

MOST_MOVES_IN_PROMPT = 8
COMMANDS = """\
moves   lists the legal moves
table   draws the table again
quit    stops, and keeps the game
Enter alone plays a move when there is only one."""
ERASE_SCROLLBACK = "\x1b[3J"


class Sitting:
    def __init__(
        self, record: Record, bots: Sequence[Bot | None], seed: int, keep: Callable[[Record], None]
    ) -> None:
        """``bots`` has None for each person. ``keep`` gets the game around their moves."""
        self.begun, self.rules = record, record.rules
        self.bots, self.seed, self.keep = bots, seed, keep
        self.screen = Screen(record.rules, record.names)
        self.steps = list(record.steps())
        self.people = [seat for seat, bot in enumerate(bots) if bot is None]
        self.hides_hands = self.rules.has_secrets and len(self.people) > 1
        self.told = len(self.steps)
        self.last_looked = dict.fromkeys(self.people, self.told)
        self.at_screen: int | None = None
        self.cold = {seat for seat, bot in enumerate(bots) if isinstance(bot, WarmsUp)}

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.begun.start

    @property
    def record(self) -> Record:
        return replace(self.begun, moves=tuple(step.move for step in self.steps), state=self.state)

    def play(self) -> None:
        """Raises EOFError when a person quits or the input ends."""
        chance = Chance.from_seed(self.seed)
        while (actor := self.state.actor) is not None:
            if not isinstance(actor, int):
                self.steps += chance_steps(self.rules, self.state, chance)
            elif (bot := self.bots[actor]) is not None:
                self.steps.append(self._ask_bot(actor, bot))
            else:
                self.keep(self.record)
                self.steps.append(self._ask_person(actor))
                self.keep(self.record)
            self.screen.tell(self.steps[self.told :], self._reader)
            self.told = len(self.steps)
        self.screen.draw(self.state.view(None))
        self.screen.sum_up(self.state)

    @property
    def _reader(self) -> int | None:
        """Whose log the screen may show: a lone person's, else a spectator's."""
        return self.people[0] if len(self.people) == 1 else None

    def _ask_bot(self, seat: int, bot: Bot) -> Step:
        if seat in self.cold and isinstance(bot, WarmsUp):
            with self.screen.waiting(f"{self.screen.names[seat]} is warming up"):
                bot.warm_up(self.state.view(seat))
            self.cold.remove(seat)
        rng = bot_stream(self.seed, seat, len(self.steps))
        return bot_step(self.rules, self.state, seat, bot, rng)

    def _ask_person(self, seat: int) -> Step:
        state = self.state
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
        moves = self.state.moves()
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
