"""How a bot reaches the workers: by its name, with the text of its file, or as a pickle."""

import pickle
from collections.abc import Callable
from functools import partial

from catamaran.core.bot_loader import bot_maker, bot_source, names_a_bot
from catamaran.core.contract import Bot, Game
from catamaran.core.errors import BadInput
from catamaran.core.text import is_blank, is_text, printable, quoted

Source = str | bytes | None
"""A file's text, an object's pickle, or None where the name is enough."""


def entered(rules: Game, bot: object) -> tuple[str, Source]:
    """The bot's name and source."""
    if isinstance(bot, str):
        if not names_a_bot(rules, bot):
            bot_maker(rules, bot, None)  # refuses it, with the nearest level
        return bot, bot_source(bot)
    if level := next((level for level in rules.levels if bot is rules.bot(level)), None):
        return level, None
    if not callable(getattr(bot, "choose", None)):
        raise BadInput(f"{quoted(bot)} is not a bot: it needs a method choose(self, view, rng)")
    if isinstance(bot, type):
        raise BadInput(f"{bot.__name__} is a class: enter a bot, such as {bot.__name__}()")
    name = getattr(bot, "name", None)
    if not is_text(name) or is_blank(name):
        name = type(bot).__name__
    return name, _pickled(name, bot)


def maker(rules: Game, name: str, source: Source) -> Callable[[], Bot]:
    """A function that makes a new bot at each call."""
    if isinstance(source, bytes):
        return partial(_unpickled, name, source)
    return bot_maker(rules, name, source)


def _pickled(name: str, bot: object) -> bytes:
    # Unlike pickle, this sends along the classes of a script or a notebook, which no worker has.
    import cloudpickle

    try:
        return bytes(cloudpickle.dumps(bot))
    except Exception as error:
        advice = 'open such things in warm_up, or name the bot as "my_bot.py:MyBot"'
        raise BadInput(printable(f"{name}: it does not pickle ({error}); {advice}")) from error


def _unpickled(name: str, source: bytes) -> Bot:
    try:
        bot: Bot = pickle.loads(source)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise BadInput(printable(f"{name}: a worker cannot unpickle it ({cause})")) from error
    return bot
