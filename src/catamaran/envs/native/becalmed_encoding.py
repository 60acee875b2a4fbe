"""A race between two actions, and Becalmed's actions and observations again, for the kernels."""

from typing import NamedTuple

import numpy as np

from catamaran.becalmed.courses.course import COLOURS
from catamaran.becalmed.engine import rules
from catamaran.becalmed.engine.rules import WHITE, Board, Ints, Scratch
from catamaran.core.jit.compiled import inline, inner, kernel
from catamaran.core.jit.stack import Array, Struct, field
from catamaran.envs.encodings.becalmed import CONDITIONS, PHASES
from catamaran.envs.encodings.observation import LARGEST_VALUE

ROLL, STAY, FIRST_SAIL = range(3)  # the actions
MUST_ROLL, MUST_SAIL, FREED, WIND = map(PHASES.index, ("roll", "sail", "freed", "wind"))
OVER = len(PHASES)
FREE, HELD, BECALMED = map(CONDITIONS.index, ("free", "held", "becalmed"))
CONDITION_KINDS = len(CONDITIONS)
NO_DIE = -1


class Table(Struct):
    number: int = field(np.int64)  # fixes the dice
    yachts: int = field(np.int64)
    fleet: Ints = field(np.int64, len(COLOURS))  # a FREED yacht is still in its held place
    rolls: Ints = field(np.int64, len(COLOURS))
    round: int = field(np.int64)
    turn: int = field(np.int64)
    phase: int = field(np.int64)
    die: int = field(np.int64)


class Starts(NamedTuple):
    """Where each part of an observation begins."""

    phase: int
    seat: int
    turn: int
    die: int
    spots: int
    conditions: int
    to_go: int


@inner
def list_choices(board: Board, table: Table, scratch: Scratch) -> int:
    """Fill ``scratch.choices`` for the yacht on turn, and give their number."""
    fleet = table.fleet[: table.yachts]
    if table.phase in (MUST_SAIL, FREED):
        return rules.list_choices(board, fleet, table.turn, table.die, scratch)
    place = fleet[table.turn]
    scratch.choices[0], scratch.choices[1] = rules.rolling_from(place), rules.ending_on(place)
    return 2 if table.phase == WIND else 1


@inline
def action_for(board: Board, table: Table, choice: int) -> int:
    """The action that makes a choice, or begins to."""
    spot: int = board.spot_of[rules.place_of(choice)]
    if spot != board.spot_of[table.fleet[table.turn]]:
        return FIRST_SAIL + spot
    return ROLL if rules.rolls_again(choice) else STAY


@kernel
def observe_all(
    at: Starts,
    board: Board,
    to_go: Ints,
    scratch: Scratch,
    tables: Array,
    episodes: Array,
    observations: Array,
    masks: Array,
) -> None:
    for game in range(len(tables)):
        table, episode = tables[game], episodes[game]
        _write_observation(board, to_go, table, episode.seat, at, observations[game])
        for index in range(0 if episode.over else list_choices(board, table, scratch)):
            masks[game, action_for(board, table, scratch.choices[index])] = 1


@inline
def _write_observation(
    board: Board, to_go: Ints, table: Table, seat: int, at: Starts, out: Array
) -> None:
    out[at.seat + seat] = 1
    if table.phase != OVER:
        out[at.phase + table.phase] = out[at.turn + (table.turn - seat) % table.yachts] = 1
    if table.die != NO_DIE:
        out[at.die + table.die] = 1
    for row in range(table.yachts):
        yacht = (seat + row) % table.yachts
        place = table.fleet[yacht]
        spot = board.spot_of[place]
        condition = HELD if board.kind[place] == WHITE else BECALMED
        if place == spot or (table.phase == FREED and yacht == table.turn):
            condition = FREE
        out[at.spots + row * len(to_go) + spot] = 1
        out[at.conditions + row * CONDITION_KINDS + condition] = 1
        out[at.to_go + row] = min(LARGEST_VALUE, to_go[spot])
