"""Many solo games of Calico, stepped by the kernels. A test holds this to encodings/calico.py."""

import numpy as np

from catamaran.calico.engine.rules import components
from catamaran.calico.engine.rules import state as rules
from catamaran.calico.engine.rules.bitboards import CELLS, bit_of
from catamaran.calico.engine.rules.components import GOAL_SPACES, HAND, KINDS, MARKET, TURNS
from catamaran.calico.engine.rules.quilt import Quilt, kind_of
from catamaran.calico.engine.rules.scenarios import passes
from catamaran.calico.engine.rules.state import NO_PATCH, Setup, State
from catamaran.calico.rules import grid
from catamaran.calico.rules.cats import CATS
from catamaran.calico.rules.options import Options
from catamaran.core.jit.compiled import inline, inner, kernel
from catamaran.core.jit.rng import Rng, seed_rng
from catamaran.core.jit.stack import Array, bit_index, count
from catamaran.envs.encodings import calico as encoding
from catamaran.envs.encodings.calico import FIRST_ARRANGEMENT, FIRST_TAKE, CalicoEncoding
from catamaran.envs.rewards import FORFEIT

ARRANGING, PLACING, TAKING, OVER = range(4)
"""A game's phase. The first three are in the order of the observation's ``phase``."""

_AT = CalicoEncoding(Options.from_json({"players": 1})).layout.starts
PHASE, SEAT, TURN = _AT["phase"], _AT["seat"], _AT["turn"]
IN_HAND, IN_MARKET, CAT_CARDS, UNSEEN = _AT["hand"], _AT["market"], _AT["cats"], _AT["unseen"]
PLANES, GOALS, OFFERS, KNOWN = _AT["quilts"], _AT["goals"], _AT["offers"], _AT["known"]
HIDDEN, TOKENS, SPACES_LEFT, SCORE = _AT["hidden"], _AT["tokens"], _AT["spaces"], _AT["scores"]

FEATURES, PLANE, CAT_KINDS = 2 * KINDS, len(grid.CELLS), len(CATS)
ARRANGEMENTS = np.array(
    [[components.GOAL_NUMBER[goal] for goal in each] for each in encoding.ARRANGEMENTS]
)
GOAL_SETS = (1 << ARRANGEMENTS).sum(axis=1)
CELL_OF_BIT = np.zeros(CELLS, np.int64)
CELL_OF_BIT[[bit_of(cell) for cell in grid.CELLS]] = grid.CELLS


@kernel
def seed_all(rngs: Array, seeds: Array) -> None:
    for game in range(len(rngs)):
        if seeds[game] >= 0:
            seed_rng(rngs[game], seeds[game], 0)


@kernel
def step_all(
    setup: Setup,
    states: Array,
    rngs: Array,
    phases: Array,
    restart: Array,
    actions: Array,
    pays_points: bool,
    rewards: Array,
    illegal: Array,
) -> None:
    """Each game begins again if ``restart`` says so, else plays its action, if it has one."""
    for game in range(len(states)):
        state, action = states[game], actions[game]
        quilt = state.quilts[0]
        if restart[game]:
            phases[game] = _begin(state, setup, rngs[game])
        elif action < 0:
            continue
        elif not _is_legal(state, phases[game], action):
            phases[game], rewards[game], illegal[game] = OVER, FORFEIT, True
        else:
            before = quilt.score
            phases[game] = _play(state, rngs[game], action)
            if pays_points:
                rewards[game] = quilt.score - before
            elif phases[game] == OVER:
                rewards[game] = 1 if passes(quilt, state.scenario) else -1


@inner
def _begin(state: State, setup: Setup, rng: Rng) -> int:
    rules.start_game(state, setup, rng)
    if state.offered:
        return ARRANGING
    rules.deal_patches(state, rng)
    return PLACING


@inner
def _play(state: State, rng: Rng, action: int) -> int:
    if action < FIRST_TAKE:
        return (
            TAKING
            if rules.place(state, action // TURNS, components.SPACES[action % TURNS])
            else OVER
        )
    if action < FIRST_ARRANGEMENT:
        rules.take(state, action - FIRST_TAKE)
        rules.refill(state, rng)
        return PLACING
    for ring in range(GOAL_SPACES):
        state.quilts[0].goals[ring] = ARRANGEMENTS[action - FIRST_ARRANGEMENT, ring]
    rules.deal_patches(state, rng)
    return PLACING


@inline
def _offer(state: State) -> int:
    goals = 0
    for index in range(state.offered):
        goals |= 1 << state.offers[0, index]
    return goals


@inline
def _is_legal(state: State, phase: int, action: int) -> bool:
    if action < FIRST_TAKE:
        repeats = action >= TURNS and state.hands[0, 0] == state.hands[0, 1]
        is_open = state.quilts[0].empty >> components.SPACES[action % TURNS] & 1
        return bool(phase == PLACING and is_open and not repeats)
    if action < FIRST_ARRANGEMENT:
        return phase == TAKING
    return bool(phase == ARRANGING and not GOAL_SETS[action - FIRST_ARRANGEMENT] & ~_offer(state))


@kernel
def observe_all(states: Array, phases: Array, observations: Array, masks: Array) -> None:
    """Both arrays must be zeroed."""
    for game in range(len(states)):
        state, phase = states[game], phases[game]
        _observe(state, observations[game])
        for action in range(masks.shape[1] if phase == ARRANGING else FIRST_ARRANGEMENT):
            masks[game, action] = _is_legal(state, phase, action)


@inner
def _observe(state: State, out: Array) -> None:
    quilt = state.quilts[0]
    out[SEAT] = 1
    if quilt.empty:  # read off the state, since a forfeit ends a game in the middle of a phase
        out[TURN] = 1
        dealt, full = state.hands[0, 0] != NO_PATCH, state.hands[0, 1] != NO_PATCH
        out[PHASE + (PLACING if full else TAKING if dealt else ARRANGING)] = 1
    known = 0
    for held in range(HAND):
        _mark_patch(out, IN_HAND + held * FEATURES, state.hands[0, held])
        if state.secret[0, held]:
            out[HIDDEN] += 1
        else:
            _mark_patch(out, KNOWN + known * FEATURES, state.hands[0, held])
            known += 1
    for slot in range(MARKET):
        _mark_patch(out, IN_MARKET + slot * FEATURES, state.market[slot])
    for pattern in range(KINDS):
        out[CAT_CARDS + pattern * CAT_KINDS + state.cats[pattern]] = 1
    for index in range(state.in_bag):
        out[UNSEEN + state.bag[index]] += 1
    for index in range(state.offered):
        out[OFFERS + state.offers[0, index]] = 1
    _mark_quilt(out, quilt)


@inline
def _mark_patch(out: Array, start: int, patch: int) -> None:
    if patch != NO_PATCH:
        for side in range(2):
            out[start + side * KINDS + kind_of(patch, side)] = 1


@inline
def _mark_quilt(out: Array, quilt: Quilt) -> None:
    for side in range(2):
        _mark_plane(out, FEATURES + side, quilt.scored[side])
        for kind in range(KINDS):
            _mark_plane(out, side * KINDS + kind, quilt.cells[side, kind])
            out[TOKENS + side * KINDS + kind] = quilt.tokens[side, kind]
    for ring in range(GOAL_SPACES):
        if quilt.goals[ring] != components.NO_GOAL:
            out[GOALS + ring * components.NO_GOAL + quilt.goals[ring]] = 1
    out[SPACES_LEFT], out[SCORE] = count(quilt.empty), quilt.score


@inline
def _mark_plane(out: Array, plane: int, cells: int) -> None:
    while cells:
        out[PLANES + plane * PLANE + CELL_OF_BIT[bit_index(cells)]] = 1
        cells &= cells - 1
