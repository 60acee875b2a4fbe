"""What a bot's worker runs. It imports little, so that a new worker is soon ready."""

from typing import NamedTuple

from catamaran.core.contract import Json, View, WarmsUp
from catamaran.core.playing import bot_stream
from catamaran.core.record import Record
from catamaran.games import GAMES


class BotTurn(NamedTuple):
    """A bot's turn, as plain data. The bot itself is shown only its seat's view."""

    record: Json
    seat: int
    level: str
    seed: str

    def view(self) -> View:
        return Record.from_json(self.record, GAMES).state.view(self.seat)


def warm_up(turn: BotTurn) -> None:
    bot = GAMES[turn.record["game"]].bot(turn.level)
    if isinstance(bot, WarmsUp):
        bot.warm_up(turn.view())


def choose(turn: BotTurn) -> str:
    bot = GAMES[turn.record["game"]].bot(turn.level)
    rng = bot_stream(turn.seed, turn.seat, len(turn.record["moves"]))
    return str(bot.choose(turn.view(), rng))
