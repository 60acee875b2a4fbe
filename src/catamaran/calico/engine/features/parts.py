"""The parts of a quilt, and the struct that holds the features of each."""

import numpy as np

from catamaran.calico.engine.features.embeddings import Layout
from catamaran.calico.engine.rules.components import GOAL_SPACES, KINDS, MARKET, TURNS
from catamaran.core.jit.compiled import inline
from catamaran.core.jit.stack import Array, Struct, field

# The parts of a quilt, in order: its colours, patterns, goals and empty cells.
FIRST_COLOUR = 0
FIRST_PATTERN = FIRST_COLOUR + KINDS
FIRST_GOAL = FIRST_PATTERN + KINDS
FIRST_CELL = FIRST_GOAL + GOAL_SPACES
PARTS = FIRST_CELL + TURNS
PART_STARTS = (FIRST_COLOUR, FIRST_PATTERN, FIRST_GOAL, FIRST_CELL, PARTS)

PART_ROWS = 11
TAKE_ROWS = 2
USE_ROWS = 6
WHOLE_ROWS = 7
KNOWN = 1 + MARKET  # the patch kept in hand, then the market

LAYOUT = Layout()
NOTHING = LAYOUT.block(only=1)[0]


class Features(Struct):
    """What the network is told. The integer arrays hold row numbers in its table."""

    turns: int = field(np.int64)  # how many cells are empty
    parts: Array = field(np.uint16, PARTS, PART_ROWS)
    uses: Array = field(np.uint16, KNOWN, TURNS, USE_ROWS)  # each known patch on each empty cell
    # The rest depends on the take.
    by_take: Array = field(np.uint16, PARTS, TAKE_ROWS)  # how hand and market suit each part
    whole: Array = field(np.uint16, WHOLE_ROWS)
    in_hand: Array = field(np.float32, KNOWN)
    in_market: Array = field(np.float32, KNOWN)  # the chance of still being there next turn


@inline
def fill(target: Array, rows: tuple[int, ...]) -> None:
    for index in range(len(target)):
        target[index] = rows[index] if index < len(rows) else NOTHING
