"""Becalmed, as shared code sees it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, Final

from catamaran.becalmed.bots import EasyBot
from catamaran.becalmed.moves import DICE
from catamaran.becalmed.narration import narrate
from catamaran.becalmed.notation import MOVE_HELP, read_move
from catamaran.becalmed.options import FLAGS, Options
from catamaran.becalmed.state import State
from catamaran.becalmed.view import View
from catamaran.core.bots import RandomBot
from catamaran.core.chance import Lot
from catamaran.core.contract import Bot, Game
from catamaran.core.move import Move
from catamaran.core.options import one_of

if TYPE_CHECKING:
    from rich.console import RenderableType


class Becalmed:
    name = "becalmed"
    title = "Becalmed"
    has_secrets = False
    levels = ("random", "easy")
    flags = FLAGS
    move_help = MOVE_HELP

    def new(self, options: Mapping[str, Any]) -> State:
        return State.begin(Options.from_json(options))

    def read_move(self, state: State, text: str) -> Move:
        return read_move(state, text)

    def lot(self, state: State) -> Lot:
        return Lot(f"die {state.yacht.colour} {state.rolls[state.turn]}", DICE)

    def bot(self, level: str) -> Bot:
        if one_of("bot", level, "a level", self.levels) == "random":
            return RandomBot()
        return EasyBot()

    def narrate(
        self, before: State, move: Move, after: State, names: Sequence[str], seat: int | None
    ) -> list[str]:
        return narrate(before, move, after, names)

    def draw(self, view: View, names: Sequence[str]) -> RenderableType:
        from catamaran.becalmed.terminal import draw

        return draw(view, names)

    def picture(self, view: View, names: Sequence[str]) -> str:
        return str(import_module("catamaran.becalmed.picture").picture(view, names))


BECALMED: Final[Game] = Becalmed()
