"""Many races of Becalmed, sailed by the compiled rules and bots."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from catamaran.becalmed.bots import BOTS, EngineBot, FurthestBot
from catamaran.becalmed.engine import rules
from catamaran.becalmed.engine.interface import FEWEST_TURNS, Engine, engine_for
from catamaran.becalmed.engine.rules import HOME, PURPLE, Board, Ints, Scratch
from catamaran.becalmed.engine.search import Buffers, Race, best_choice, buffers_for, finishers
from catamaran.becalmed.rules.moves import SIX
from catamaran.becalmed.rules.options import Options
from catamaran.becalmed.rules.state import LAST_ROUND, State
from catamaran.core.contract import Bot
from catamaran.core.jit.compiled import inline, inner, kernel
from catamaran.core.jit.rng import Rng, below, fresh_seed
from catamaran.core.jit.stack import Array
from catamaran.envs.encodings.becalmed import PHASES, BecalmedEncoding
from catamaran.envs.native.becalmed_encoding import (
    FIRST_SAIL,
    FREED,
    MUST_ROLL,
    MUST_SAIL,
    NO_DIE,
    OVER,
    ROLL,
    WIND,
    Starts,
    Table,
    action_for,
    list_choices,
    observe_all,
)
from catamaran.envs.native.episodes import AGENT, RESTART, WAIT, begin, opponent_in

RANDOM, FURTHEST = -1, -2  # beside the engine's policies


class Setup(NamedTuple):
    fleet: Ints
    """At the start."""
    to_go: Ints
    """By spot."""
    seat: int
    policies: Ints
    """By opponent."""
    distances: Ints
    """By opponent and spot: how far from home it seems to a ``FURTHEST`` one."""


class BecalmedGames:
    def __init__(self, games: int, options: Options, seat: int, levels: Sequence[str]) -> None:
        engine, course, bots = engine_for(options), options.course, [BOTS[each] for each in levels]
        to_go = np.array([course.to_go[spot] for spot in engine.numbers], np.int64)
        policies = np.array([_policy(bot, engine, options) for bot in bots], np.int64)
        distances = np.tile(to_go, (len(bots), 1))
        for row, bot in zip(distances, bots, strict=True):
            if isinstance(bot, FurthestBot):
                row += [bot.detours.get(course.specials.get(spot), 0) for spot in engine.numbers]
        fleet = engine.position(State.begin(options)).fleet
        self.setup = Setup(fleet, to_go, seat, policies, distances)
        self.race = engine.race(options, max(FEWEST_TURNS, *policies))
        buffers = buffers_for(engine.board, len(fleet))
        self.scratch = buffers.scratch
        self.buffers = buffers if max(policies) >= FEWEST_TURNS else None
        self.starts = Starts(**BecalmedEncoding(options).layout.starts)
        self.tables = np.zeros(games, Table.dtype)
        self.tables["yachts"] = len(fleet)

    def play(self, episodes: Array, actions: Array) -> None:
        _play_all(self.race, self.setup, self.scratch, self.buffers, self.tables, episodes, actions)

    def load(self, game: int, state: State, seed: int) -> None:
        table, fleet = self.tables[game], engine_for(state.options).position(state).fleet
        if state.phase == "freed":
            fleet[state.turn] = self.race.board.landing[fleet[state.turn]]
        table["fleet"][: len(fleet)], table["rolls"][: len(fleet)] = fleet, state.rolls
        table["number"], table["round"], table["turn"] = seed, state.round, state.turn
        table["phase"] = PHASES.index(state.phase)
        table["die"] = NO_DIE if state.die is None else state.die

    def observe(self, episodes: Array, observations: Array, masks: Array) -> None:
        course = self.race.board, self.setup.to_go, self.scratch
        observe_all(self.starts, *course, self.tables, episodes, observations, masks)


def _policy(bot: Bot, engine: Engine, options: Options) -> int:
    if isinstance(bot, EngineBot):
        return engine.best_policy(options) if bot.plays_for_the_win else FEWEST_TURNS
    return FURTHEST if isinstance(bot, FurthestBot) else RANDOM


@kernel
def _play_all(
    race: Race,
    setup: Setup,
    scratch: Scratch,
    buffers: Buffers | None,
    tables: Array,
    episodes: Array,
    actions: Array,
) -> None:
    """Without ``buffers``, Numba leaves the search out."""
    for game in range(len(tables)):
        table, episode, action = tables[game], episodes[game], actions[game]
        if action == WAIT:
            continue
        if action == RESTART:
            begin(episode, setup.seat, race.players)
            _start(table, setup.fleet, episode.rng)
        else:
            _play(race, table, action, scratch)
        fleet = table.fleet[: table.yachts]
        while table.phase != OVER:
            opponent = opponent_in(episode, table.turn % race.players)
            if opponent == AGENT:
                break
            count, policy = list_choices(race.board, table, scratch), setup.policies[opponent]
            if buffers is not None and policy >= FEWEST_TURNS:
                choice = best_choice(race, fleet, table.turn, count, policy, buffers)
            else:
                choice = _plain_choice(
                    race.board, setup, opponent, table, count, scratch, episode.rng
                )
            _play(race, table, action_for(race.board, table, choice), scratch)
        episode.score = 0
        for yacht in range(episode.seat, table.yachts, race.players):
            episode.score += fleet[yacht] == HOME
        if table.phase == OVER:  # out of time, all draw
            episode.over, episode.winners = True, finishers(race, fleet) or (1 << race.players) - 1


@inline
def _start(table: Table, fleet: Ints, rng: Rng) -> None:
    for yacht in range(table.yachts):
        table.fleet[yacht], table.rolls[yacht] = fleet[yacht], 0
    table.number, table.round, table.turn = fresh_seed(rng), 1, 0
    table.phase, table.die = MUST_ROLL, NO_DIE


@inner
def _play(race: Race, table: Table, action: int, scratch: Scratch) -> None:
    board, turn = race.board, table.turn
    if action == ROLL:
        turn_goes_on = _roll(board, table, scratch)
    elif action >= FIRST_SAIL:
        table.fleet[turn] = board.landing[action - FIRST_SAIL]
        table.phase, turn_goes_on = WIND, board.kind[action - FIRST_SAIL] == PURPLE
    else:
        turn_goes_on = False
    if not turn_goes_on:
        _pass_turn(race, table)


@inline
def _roll(board: Board, table: Table, scratch: Scratch) -> bool:
    """Gives whether the turn goes on."""
    fleet, turn = table.fleet[: table.yachts], table.turn
    here = board.spot_of[fleet[turn]]
    if table.phase == FREED:
        fleet[turn] = here
    table.die = rules.fast_die(table.number, turn, table.rolls[turn])
    table.rolls[turn] += 1
    if fleet[turn] != here and table.die == SIX:
        table.phase = FREED
        return True
    table.phase = MUST_SAIL
    list_choices(board, table, scratch)
    choice = scratch.choices[0]
    if action_for(board, table, choice) >= FIRST_SAIL:
        return True
    fleet[turn], table.phase = rules.place_of(choice), MUST_ROLL  # the roll's only outcome
    return bool(rules.rolls_again(choice))


@inline
def _pass_turn(race: Race, table: Table) -> None:
    fleet, table.phase = table.fleet[: table.yachts], MUST_ROLL
    while True:
        table.turn = (table.turn + 1) % table.yachts
        if table.turn == 0:
            if table.round == LAST_ROUND or finishers(race, fleet):
                table.phase = OVER
                return
            table.round += 1
        if not rules.misses_turn(race.board, fleet[table.turn]):
            return
        fleet[table.turn] = race.board.spot_of[fleet[table.turn]]


@inline
def _plain_choice(
    board: Board, setup: Setup, opponent: int, table: Table, count: int, scratch: Scratch, rng: Rng
) -> int:
    """Any move, or any of those that seem nearest to home. To roll again wins a tie."""
    best, nearest, ties = 0, np.inf, 0
    for choice in scratch.choices[:count]:
        spot, again = board.spot_of[rules.place_of(choice)], rules.rolls_again(choice)
        sails = action_for(board, table, choice) >= FIRST_SAIL
        if sails and again:
            continue  # the wind is a later move
        distance = 0.0
        if setup.policies[opponent] == FURTHEST:
            distance = setup.distances[opponent, spot] if sails else setup.to_go[spot] - again / 2
        if distance <= nearest:
            nearest, ties = distance, ties + 1 if distance == nearest else 1
            best = best if below(rng, ties) else choice
    return best
