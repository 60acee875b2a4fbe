"""Playing a game out."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from catamaran.core.chance import Chance
from catamaran.core.contract import CHANCE, Bot, Game, State
from catamaran.core.errors import IllegalMove
from catamaran.core.move import Move
from catamaran.core.record import Record, Step
from catamaran.core.text import quoted

Seed = int | str


def fresh_seed() -> int:
    return secrets.randbits(64)


def bot_stream(seed: Seed, seat: int, ply: int) -> Random:
    """A stream for one decision, so that it can be repeated without those before it."""
    return Random(f"{seed} seat {seat} ply {ply}")


def chance_steps(rules: Game, state: State, chance: Chance) -> Iterator[Step]:
    """Chance's moves, until a player must act or the game is over."""
    while state.actor == CHANCE:
        move = chance.draw(rules.lot(state))
        before, state = state, state.play(move)
        yield Step(before, move, state)


def bot_step(rules: Game, state: State, seat: int, bot: Bot, rng: Random) -> Step:
    """Ask a bot for its move and play it. Raises IllegalMove if that cannot be done."""
    choice = bot.choose(state.view(seat), rng)
    try:
        if not isinstance(choice, str):
            raise IllegalMove("that is not a move")
        move = rules.read_move(state, choice)
        return Step(state, move, state.play(move))
    except IllegalMove as error:
        raise IllegalMove(f"the bot in seat {seat} chose {quoted(choice)}: {error}") from None


def play_out(record: Record, bots: Sequence[Bot], seed: Seed) -> Record:
    """The record once the bots have finished its game."""
    rules, state, chance = record.rules, record.state, Chance.from_seed(seed)
    moves: list[Move] = list(record.moves)
    while (actor := state.actor) is not None:
        if isinstance(actor, int):
            rng = bot_stream(seed, actor, len(moves))
            _, move, state = bot_step(rules, state, actor, bots[actor], rng)
        else:
            move = chance.draw(rules.lot(state))
            state = state.play(move)
        moves.append(move)
    return replace(record, moves=tuple(moves), state=state)
