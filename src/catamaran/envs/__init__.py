"""The games for PettingZoo, Gymnasium and OpenSpiel, a module each. See docs/bots.md."""

from typing import NamedTuple

from catamaran.core.contract import View
from catamaran.core.move import Move
from catamaran.envs.encodings import encoding_for
from catamaran.envs.encodings.observation import Mask, Observation, as_array

__all__ = ["encode"]


class Encoded(NamedTuple):
    observation: Observation
    action_mask: Mask
    moves: dict[int, Move]
    """The legal moves, by their action numbers."""


def encode(view: View) -> Encoded:
    """A view as every environment shows it, so that a trained policy can be a bot.

    >>> from catamaran.envs import encode
    >>> observation, action_mask, moves = encode(catamaran.new("becalmed").view(0))
    >>> observation.shape, int(action_mask.sum()), str(moves[0])
    ((376,), 1, 'roll')
    """
    encoding = encoding_for(view.options)
    return Encoded(encoding.observe(view), as_array(encoding.mask(view)), encoding.legal(view))
