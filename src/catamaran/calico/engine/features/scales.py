"""The scales that features share: how many values each takes, and how amounts are banded."""

import numpy as np

from catamaran.calico.engine.features.plans import OUT_OF_REACH
from catamaran.calico.engine.rules.components import CAT_POINTS, NO_GOAL, TURNS
from catamaran.calico.engine.rules.information_set import InformationSet, supply
from catamaran.core.jit.compiled import inline

TIMES = TURNS + 1
PHASES = 8
CATS = len(CAT_POINTS)
GOALS = NO_GOAL + 1
NEEDS = OUT_OF_REACH + 1
SCENARIOS = 11
PLAYER_COUNTS = 4

# One patch more matters when there are few, and hardly at all when there are many.
BAND_OF_SUPPLY = np.searchsorted([1, 2, 3, 4, 6, 9, 14, 22, 36], np.arange(109), side="right")
BANDS = int(BAND_OF_SUPPLY.max()) + 1


@inline
def supply_band(info: InformationSet, patches: int) -> int:
    return int(BAND_OF_SUPPLY[supply(info, patches)])


@inline
def phase(turns: int) -> int:
    return turns // 3
