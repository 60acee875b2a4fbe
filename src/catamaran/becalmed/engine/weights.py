"""What each position of a pair counts for in a larger fleet. docs/engines.md explains the method.

The coefficients are for each yacht besides the pair. They are a compromise between regressions of
four yachts' results on the three built-in courses.
"""

from typing import Final

import numpy as np

from catamaran.becalmed.engine.rules import Floats
from catamaran.becalmed.engine.solver import Values

NO_WEIGHTS: Final[Floats] = np.zeros((0, 0, 2, 2))

OVERLAP: Final = 0.15
"""A yacht's luck is the same against every rival, so a product of shares counts it too often."""
OWN_DELAY: Final = 0.3
"""A turn lost to one rival is lost against the others too."""
RIVALS_DELAY: Final = 0.1
"""A yacht gains less by blocking than it would in a duel, as the others sail on."""


def pair_shares(values: Values) -> Floats:
    """By position, then for the first yacht and the second: its share if the two raced alone."""
    return np.clip(np.stack((1 + values.real, 1 - values.real), axis=-1) / 2, 0, 1)


def pair_weights(values: Values, delays: Values, turns: Floats, bystanders: int) -> Floats:
    """The shares, corrected for so many other yachts in the race."""
    # A lead is worth less the longer the race: as the root of the turns left, like its spread.
    spread = np.sqrt(1 + np.add.outer(turns, turns) / 2)[..., None, None]
    own = np.stack((delays.real, delays.imag), axis=-1) / spread
    cost = OWN_DELAY * own + RIVALS_DELAY * own[..., ::-1]
    weights: Floats = pair_shares(values) ** (1 - OVERLAP * bystanders) * np.exp(-cost * bystanders)
    return weights
