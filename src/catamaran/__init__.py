"""Play, learn and study Calico and Becalmed. docs/python.md lists what is public."""

from catamaran import becalmed, calico
from catamaran.core.contract import Bot, State, View
from catamaran.core.errors import BadInput, IllegalMove, InvalidOptions, InvalidRecord
from catamaran.core.move import Move
from catamaran.core.record import Record
from catamaran.games import bot, evaluate, load, new, play

__all__ = [
    "BadInput",
    "Bot",
    "IllegalMove",
    "InvalidOptions",
    "InvalidRecord",
    "Move",
    "Record",
    "State",
    "View",
    "becalmed",
    "bot",
    "calico",
    "evaluate",
    "load",
    "new",
    "play",
]
