"""What people do at a table. Each gives the table afterwards, or raises a Refusal."""

import hmac
from collections.abc import Collection, Sequence
from dataclasses import replace

from catamaran.core.bots import check_level
from catamaran.core.contract import CHANCE
from catamaran.core.errors import IllegalMove
from catamaran.core.text import counted, listed, quoted
from catamaran.server.table.keys import NOBODY, Holder
from catamaran.server.table.refusals import Conflict, Forbidden, NotFound, UnknownToken, Unusable
from catamaran.server.table.table import Seat, Table

STAND_IN = "easy"


def recognise(table: Table, who: Holder) -> None:
    if who.token is not None and not (table.host.matches(who) or table.seats_held(who)):
        raise UnknownToken


def may_move(table: Table, who: Holder) -> bool:
    if table.state.actor == CHANCE:
        return table.in_play and table.host.matches(who)  # only a real die is ever waited for
    return table.in_play and table.state.actor in table.seats_played(who)


def play(table: Table, who: Holder, ply: int, moves: Sequence[str]) -> Table:
    recognise(table, who)
    if not (table.seats_played(who) or may_move(table, who)):
        raise Forbidden("you have no seat at this table")
    if ply != table.ply:
        raise Conflict(f"the table has moved on: it is at ply {table.ply}, not {quoted(ply)}")
    _refuse_closed(table)
    if table.waiting:
        raise Conflict(f"the table is waiting for {counted(table.waiting, 'player')}")
    for text in moves:
        if not may_move(table, who):
            raise Forbidden("the game is over" if table.over else "it is not your turn")
        try:
            table = table.played(table.step(text))
        except IllegalMove as error:
            raise Unusable(f"move {table.ply + 1} {quoted(text)}: {error}") from None
    return table


def join(table: Table, who: Holder, invite: str, name: str, entropy: str | None) -> Table:
    if table.seats_held(who):
        return table
    if not hmac.compare_digest(invite.encode(), table.invite.encode()):
        raise Forbidden("that is not this table's invite; ask for the link again")
    _refuse_closed(table)
    free = [index for index, seat in enumerate(table.seats) if seat.kind == "open"]
    if not free:
        raise Conflict("the table is full")
    seat = Seat(name, holder=who, entropy=entropy or "")
    return table.with_seats([(free[0], seat)]).with_notice(f"{name} sat down.").begun()


def accept(table: Table, who: Holder, entropy: str | None) -> Table:
    """Take up the seats that a rematch kept."""
    kept = [index for index in _own_seats(table, who) if table.seats[index].invited]
    if not kept:
        return table
    seats = [(i, replace(table.seats[i], invited=False, entropy=entropy or "")) for i in kept]
    return table.with_seats(seats).with_notice(f"{_named(table, kept)} sat down.").begun()


def seat_bot(table: Table, who: Holder, index: int, level: str, present: Collection[int]) -> Table:
    """Fill an empty seat, or stop waiting for a player who has gone."""
    if not (table.host.matches(who) or table.seats_played(who)):
        raise Forbidden("only the host and the players can seat a bot")
    seat, level = _seat_at(table, index), check_level(level, table.rules.levels, table.rules.title)
    if seat.bot is not None:
        raise Conflict("a bot has that seat already")
    holding_up = table.in_play and table.state.actor == index and index not in present
    if seat.kind == "person" and not (holding_up or seat.holder.matches(who)):
        raise Conflict(f"a bot can stand in only while {seat.name} is away and holding up the game")
    return _handed_over(table, [index], level)


def leave(table: Table, who: Holder) -> Table:
    mine = [index for index in _own_seats(table, who) if table.seats[index].bot is None]
    return _handed_over(table, mine, STAND_IN) if mine else table


def _handed_over(table: Table, indices: Sequence[int], level: str) -> Table:
    _refuse_closed(table)
    if table.over:
        raise Conflict("the game is over")
    if table.seats[indices[0]].name is None:
        news = f"The {level} bot sat down."
    else:
        news = f"The {level} bot is playing for {_named(table, indices)}."
    seats = [(i, replace(table.seats[i], bot=level, invited=False)) for i in indices]
    after = table.with_seats(seats).with_notice(news)
    return after.begun() if table.waiting or table.state.actor in indices else after


def come_back(table: Table, who: Holder) -> Table:
    left = [index for index in _own_seats(table, who) if table.seats[index].kind == "left"]
    if not left:
        return table
    after = table.with_seats((i, replace(table.seats[i], bot=None)) for i in left)
    after = after.with_notice(f"{_named(table, left)} came back.")
    return after.with_turn_begun() if table.state.actor in left else after


def close(table: Table) -> Table:
    return replace(table, closed=True, due=None, preparing=False)


def forget(table: Table, who: Holder) -> Table:
    """Walk away for good. Other people play on against a bot."""
    if not (table.host.matches(who) or table.seats_held(who)):
        raise Forbidden("this is not one of your tables")
    if not (table.over or table.closed):
        # Someone whose seat a bot is minding may yet come back to it.
        holders = (seat.holder for seat in table.seats if seat.kind in ("person", "left"))
        if all(holder == NOBODY or holder.matches(who) for holder in holders):
            table = close(table)
        elif table.seats_played(who):
            table = leave(table, who)
    return _passed_on(table, who, NOBODY)


def link(table: Table, who: Holder, token: str) -> Table:
    """Put all that the caller holds here behind a new token, which replaces any older one."""
    if not (table.host.matches(who) or table.seats_held(who)):
        raise Forbidden("you have no seat at this table")
    return _passed_on(table, who, who._replace(token=token))


def reissue(table: Table, who: Holder, index: int, token: str) -> Table:
    """The host could use this to see a hand, so everyone is told."""
    if not table.host.matches(who):
        raise Forbidden("only the host can reissue a seat's link")
    seat = _seat_at(table, index)
    if seat.name is None:
        raise Conflict("nobody has that seat")
    seat = replace(seat, holder=seat.holder._replace(token=token))
    return table.with_seats([(index, seat)]).with_notice(
        f"The host made a new link for {seat.name}."
    )


def claim(table: Table, who: Holder, token: str) -> Table:
    """Move whatever a personal link holds to the caller's profile."""
    bearer = Holder(token)
    seats = table.seats_held(bearer)
    if not (seats or table.host.matches(bearer)):
        raise Forbidden("this link has been replaced by a newer one; ask the host for another")
    after = _passed_on(table, bearer, Holder(token, who.profile))
    if after == table:
        return table
    return after.with_notice(f"{_named(table, seats)} moved to another device.") if seats else after


def bring_along(table: Table, old: str, new: str) -> Table:
    """Move a profile's place to another, unless that one is at the table already."""
    if table.seats_held(Holder(profile=new)):
        return table
    return _passed_on(table, Holder(profile=old), Holder(profile=new))


def say(table: Table, who: Holder, name: str | None, text: str) -> Table:
    if seats := table.seats_held(who):
        return table.with_notice(text, "chat", seats[0], table.names[seats[0]])
    return table.with_notice(text, "chat", None, name or "A spectator")


def _passed_on(table: Table, old: Holder, new: Holder) -> Table:
    seats = [(index, replace(table.seats[index], holder=new)) for index in table.seats_held(old)]
    return replace(table.with_seats(seats), host=new if table.host.matches(old) else table.host)


def _refuse_closed(table: Table) -> None:
    if table.closed:
        raise Conflict("this table has been closed")


def _own_seats(table: Table, who: Holder) -> tuple[int, ...]:
    if not (seats := table.seats_held(who)):
        raise Forbidden("you have no seat at this table")
    return seats


def _seat_at(table: Table, index: int) -> Seat:
    if not 0 <= index < len(table.seats):
        raise NotFound(f"this table has no seat {quoted(index)}")
    return table.seats[index]


def _named(table: Table, indices: Sequence[int]) -> str:
    return listed(table.names[index] for index in indices)
