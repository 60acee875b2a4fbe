"""A game played by action numbers, with chance played in between."""

import io
import operator
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, SupportsIndex

from rich.console import Console

from catamaran.core.chance import Chance
from catamaran.core.contract import Bot, Game
from catamaran.core.errors import IllegalMove, InvalidOptions
from catamaran.core.move import Move
from catamaran.core.options import one_of
from catamaran.core.playing import bot_step, bot_stream, chance_steps
from catamaran.core.record import Record
from catamaran.core.text import quoted
from catamaran.envs.encodings import encoding_for
from catamaran.envs.encodings.observation import Mask, Observation, mask_of
from catamaran.envs.rewards import earned, reward_rule

RENDER_MODES = ("ansi", "human", "svg")
RENDER_WIDTH = 100


def fewest_players(rules: Game) -> int:
    try:
        return rules.new({"players": 1}).options.players
    except InvalidOptions:
        return 2


class Episode:
    def __init__(
        self, rules: Game, options: Mapping[str, Any], reward: str | None, render_mode: str | None
    ) -> None:
        self.opening = Record.begin(rules, options)
        self.rules, self.options = rules, self.opening.start.options
        self.encoding = encoding_for(self.options)
        self.reward = reward_rule(reward, self.options.players)
        self.render_mode = render_mode and one_of(
            "render_mode", render_mode, "a mode", RENDER_MODES
        )
        self.legal: dict[int, Move] = {}
        self.begin(0)

    def begin(self, seed: int) -> None:
        self.seed, self.chance = seed, Chance.from_seed(seed)
        self.state, self.forfeited = self.opening.start, False
        self.moves: list[Move] = []
        self.paid = [0.0] * self.options.players
        self._play_chance()

    @property
    def actor(self) -> int | None:
        actor = self.state.actor
        return actor if isinstance(actor, int) and not self.forfeited else None

    @property
    def record(self) -> Record:
        return replace(self.opening, moves=tuple(self.moves), state=self.state)

    def act(self, action: SupportsIndex) -> None:
        """An action that is masked out forfeits the game. Raises IllegalMove if it is no action."""
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < self.encoding.actions:
            last = self.encoding.actions - 1
            raise IllegalMove(f"an action is a number from 0 to {last}, not {quoted(action)}")
        if self.actor is None:
            raise IllegalMove("the game is over: call reset")
        if move := self.legal.get(number):
            self.state = self.state.play(move)
            self.moves.append(move)
            self._play_chance()
        else:
            self.forfeited, self.legal = True, {}

    def let_play(self, seat: int, bot: Bot) -> None:
        rng = bot_stream(self.seed, seat, len(self.moves))
        _, move, self.state = bot_step(self.rules, self.state, seat, bot, rng)
        self.moves.append(move)
        self._play_chance()

    def _play_chance(self) -> None:
        for step in chance_steps(self.rules, self.state, self.chance):
            self.moves.append(step.move)
            self.state = step.after
        self.view = self.state.view(self.actor)
        self.legal = self.encoding.legal(self.view)

    def pay(self) -> list[float]:
        """What each seat has earned since this was last called."""
        before, self.paid = self.paid, earned(self.state, self.reward)
        return list(map(operator.sub, self.paid, before))

    def observe(self, seat: int) -> Observation:
        return self.encoding.observe(self.view if seat == self.view.seat else self.state.view(seat))

    def mask(self, seat: int) -> Mask:
        return mask_of(self.legal if seat == self.actor else (), self.encoding.actions)

    def render(self, seat: int | None) -> str | None:
        view, names = self.state.view(seat), self.opening.names
        match self.render_mode:
            case "svg":
                return self.rules.picture(view, names)
            case "human":
                Console().print(self.rules.draw(view, names))
            case "ansi":
                text = io.StringIO()
                console = Console(file=text, width=RENDER_WIDTH, force_jupyter=False)
                console.print(self.rules.draw(view, names))
                return text.getvalue()
        return None
