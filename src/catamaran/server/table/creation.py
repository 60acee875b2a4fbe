"""New tables: from a request, a record, or another table."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from catamaran.core.bots import check_level
from catamaran.core.contract import CHANCE, Game
from catamaran.core.errors import InvalidOptions, InvalidRecord
from catamaran.core.files import decode
from catamaran.core.record import MOST_MOVES, Record, parse_json
from catamaran.core.text import counted, printable
from catamaran.games import GAMES, game_named
from catamaran.server.table.keys import Holder, new_id, new_key
from catamaran.server.table.refusals import Conflict, Forbidden
from catamaran.server.table.table import (
    LONGEST_NAME,
    Dice,
    Seat,
    Settings,
    Table,
    is_bulky,
)

SECONDS_TO_REPLAY = 2.0
MOVES_BETWEEN_CHECKS = 250


def new_table(
    record: Record,
    seats: Sequence[Seat],
    host: Holder,
    settings: Settings,
    seed: int | str | None = None,
    table_id: str | None = None,
) -> Table:
    """A table that carries on from a record. It is not stored yet."""
    if settings.dice == "proved" and (record.moves or seed is not None):
        settings = replace(settings, dice="seeded")  # a proof covers every roll, or nothing
    seed = new_key() if seed is None else str(seed)
    table_id, bulky = table_id or new_id(), is_bulky(record.options)
    return Table(table_id, record, tuple(seats), settings, host, seed, new_key(), bulky).begun()


def from_setup(
    game: str,
    options: Mapping[str, Any],
    seats: Sequence[Seat],
    host: Holder,
    settings: Settings,
    moves: Sequence[str],
) -> Table:
    """The table that somebody asked for. Raises BadInput."""
    rules = game_named(game)
    record = Record.begin(rules, {"players": len(seats), **options})
    if (players := record.start.options.players) != len(seats):
        raise InvalidOptions(
            f"seats: the game has {counted(players, 'player')}, "
            f"but the table has {counted(len(seats), 'seat')}"
        )
    if settings.clock is not None and players == 1:
        raise InvalidOptions("clock: a game for one player has no clock")
    if settings.dice == "real" and rules.has_secrets:
        raise InvalidOptions(f"real_dice: entering {rules.title}'s draws would show every hand")
    seats = [_checked(rules, index, seat) for index, seat in enumerate(seats)]
    return new_table(_replayed(record, moves), seats, host, settings)


def _checked(rules: Game, index: int, seat: Seat) -> Seat:
    if seat.bot is None:
        return seat
    try:
        return Seat(bot=check_level(seat.bot, rules.levels, rules.title))
    except InvalidOptions as error:
        raise InvalidOptions(f"seats[{index}]: {error}") from None


def _replayed(record: Record, moves: Sequence[object]) -> Record:
    """A table is replayed whenever it is loaded, so one that is slow to replay is refused."""
    deadline = time.thread_time() + SECONDS_TO_REPLAY
    for start in range(0, len(moves), MOVES_BETWEEN_CHECKS):
        if time.thread_time() > deadline:
            raise InvalidRecord(f"move {start + 1}: this game takes too long to replay at a table")
        record = record.extended(moves[start : start + MOVES_BETWEEN_CHECKS])
    return record


def imported(file: bytes, host: Holder) -> Table:
    """A file's game, to replay or carry on. Players named for a bot are that bot."""
    match parse_json(decode(file)):
        case {"moves": [*moves], **rest} if len(moves) <= MOST_MOVES:
            record = _replayed(Record.from_json({**rest, "moves": []}, GAMES), moves)
        case other:
            record = Record.from_json(other, GAMES)  # which says what is wrong with it
    record.verify()
    seats = [
        Seat(bot=name)
        if name in record.rules.levels
        else Seat(printable(name).strip()[:LONGEST_NAME] or "?", holder=host)
        for name in record.names
    ]
    proof = record.fairness
    if proof is None or record.state.actor is not None or len(proof.entropy) != len(seats):
        return new_table(record, seats, host, Settings(practice=True))
    seats = [replace(seat, entropy=part) for seat, part in zip(seats, proof.entropy, strict=True)]
    table = new_table(record, seats, host, Settings(practice=True), proof.seed)
    return replace(table, settings=Settings(dice="proved", practice=True))


def rematch(table: Table, who: Holder, table_id: str) -> Table:
    """The same game with the seats moved up one. Everyone else must accept it."""
    seats = [
        replace(
            seat,
            bot=None if seat.holder.matches(who) else seat.bot,
            invited=seat.kind == "person" and not seat.holder.matches(who),
            entropy="",
            wins=seat.wins + (index in table.state.winners),
        )
        for index, seat in enumerate(table.seats)
    ]
    settings = replace(table.settings, dice=_dice_after(table), practice=False, tag=None)
    rotated = [*seats[1:], seats[0]]
    return new_table(table.record.until(0), rotated, table.host, settings, table_id=table_id)


def practice(table: Table, ply: int, seats: Sequence[Seat], host: Holder) -> Table:
    """Part of a game again. The seed is new, so what was seen of the future says nothing."""
    betting = table.settings.betting  # for a rematch, since practice itself takes no bets
    settings = Settings(_dice_after(table), hints=True, betting=betting, practice=True)
    return new_table(table.record.until(ply), seats, host, settings)


def retry(table: Table, ply: int, who: Holder) -> Table:
    """A finished game from any ply, against bots. Who had no seat takes the one that acts."""
    if not table.over:
        raise Conflict("only a finished game can be tried again")
    if ply >= table.ply:
        raise InvalidOptions(f"ply: this game's last is {table.ply - 1}")
    actors = (step.before.actor for step in table.steps_since(ply))
    mine = table.seats_held(who) or (next((each for each in actors if each != CHANCE), 0),)
    strongest = table.rules.levels[-1]
    seats = [
        Seat(table.players[index], holder=who) if index in mine else Seat(bot=seat.bot or strongest)
        for index, seat in enumerate(table.seats)
    ]
    return practice(table, ply, seats, who)


def may_undo(table: Table, who: Holder) -> bool:
    """A tagged table is a challenge, whose one try an Undo would throw away."""
    alone = bool(table.seats_played(who)) and not table.has_others(who)
    return alone and table.in_play and table.settings.tag is None


def undone(table: Table, who: Holder) -> Table:
    if not may_undo(table, who):
        raise Forbidden("a turn can be taken back only in an ordinary game against bots alone")
    if (ply := _last_choice(table, who)) is None:
        raise Conflict("there is no turn to take back yet")
    return practice(table, ply, table.seats, table.host)


def _last_choice(table: Table, who: Holder) -> int | None:
    """Where the caller's last run of moves began, of those with a choice in them."""
    mine = table.seats_played(who)
    found, began, previous = None, 0, None
    for ply, (before, _, _) in enumerate(table.record.steps()):
        if before.actor != previous:
            began, previous = ply, before.actor
        if before.actor in mine and len(before.moves()) > 1:
            found = began
    return found


def _dice_after(table: Table) -> Dice:
    return "real" if table.settings.dice == "real" else "proved"
