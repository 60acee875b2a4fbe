"""What a bot's worker runs. It imports little, so that a new worker is soon ready."""

from typing import NamedTuple

from catamaran.core.contract import Json, View, WarmsUp
from catamaran.core.playing import bot_stream
from catamaran.core.record import Record
from catamaran.games import GAMES


class Question(NamedTuple):
    """A bot's turn, as plain data. The bot itself is shown only its seat's view."""

    record: Json
    seat: int
    level: str
    seed: str

    def view(self) -> View:
        return Record.from_json(self.record, GAMES).state.view(self.seat)


def warm_up(question: Question) -> None:
    bot = GAMES[question.record["game"]].bot(question.level)
    if isinstance(bot, WarmsUp):
        bot.warm_up(question.view())


def choose(question: Question) -> str:
    bot = GAMES[question.record["game"]].bot(question.level)
    rng = bot_stream(question.seed, question.seat, len(question.record["moves"]))
    return str(bot.choose(question.view(), rng))
