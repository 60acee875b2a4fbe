"""Seat links: a token that moves a seat to another device."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from catamaran.server.table.keys import NOBODY, Holder
from catamaran.server.table.refusals import Conflict, Forbidden
from catamaran.server.table.seating import seat_at
from catamaran.server.table.table import Table


def link(table: Table, who: Holder, token: str) -> Table:
    """Put all that the caller holds here behind a new token, which replaces any older one."""
    if not table.has(who):
        raise Forbidden("you have no seat at this table")
    return _passed_on(table, who, who._replace(token=token))


def reissue(table: Table, who: Holder, index: int, token: str, present: Collection[int]) -> Table:
    """For a player who has lost their browser. It could show a hand, so everyone is told."""
    if not table.has(who):
        raise Forbidden("only the host and the players can make a new link for a seat")
    seat, name = seat_at(table, index), table.names[index]
    if seat.name is None:
        raise Conflict("nobody has that seat")
    if seat.holder.token and not (seat.holder.profile or table.host.matches(who)):
        raise Forbidden("only the host can replace a program's token")
    if table.over or table.closed:
        raise Conflict("the game is over")
    renewed = seat.holder._replace(token=token)
    if seat.holder.matches(who) or seat.holder == NOBODY:
        after = table.with_seats([index], holder=renewed)
    elif index in present:
        raise Conflict(f"{name} is here, and can move their own seat")
    else:
        after = table.with_seats(table.seats_held(seat.holder), former=seat.holder.profile)
        after = _passed_on(after, seat.holder, renewed)
    if mine := table.seats_held(who):
        return after.with_notice(f"{table.names[mine[0]]} made a new link for {name}.")
    return after.with_notice(f"The host made a new link for {name}.")


def linked_seats(table: Table, token: str) -> tuple[int, ...]:
    if not table.has(Holder(token)):
        raise Forbidden("this link has been replaced by a newer one; ask a player for another")
    return table.seats_held(Holder(token))


def claim(table: Table, who: Holder, token: str) -> Table:
    """Move whatever a seat link holds to the caller's profile."""
    seats, holder = linked_seats(table, token), Holder(token, who.profile)
    after = _moved(table, seats, holder)
    hosts = table.host.token == token and table.host != holder
    return replace(after, host=holder) if hosts else after


def reclaim(table: Table, who: Holder) -> Table:
    """For a browser that was not lost after all. The link that took its seats stops working."""
    if not (seats := table.seats_taken_from(who)):
        raise Forbidden("no seat at this table was taken from you")
    taker = table.seats[seats[0]].holder
    after = table.with_seats(seats, holder=who, former=None, hidden=False)
    if len(seats) == 1:
        after = after.with_seats(seats, guest=False)
    if taker.token is not None and table.host.token == taker.token:
        after = replace(after, host=who)
    return after.with_notice(f"{table.named(seats)} came back on the earlier device.")


def _moved(table: Table, seats: Sequence[int], holder: Holder) -> Table:
    if all(table.seats[index].holder == holder for index in seats):
        return table
    own = table.seats_held(Holder(profile=holder.profile))
    after = table.with_seats(seats, holder=holder, hidden=False)
    if own:
        news = f"{table.named(seats)} moved to the device of {table.named(own)}."
        return after.with_seats(seats, guest=True).with_notice(news)
    if len(seats) == 1:
        after = after.with_seats(seats, guest=False)
    return after.with_notice(f"{table.named(seats)} moved to another device.")


def _passed_on(table: Table, old: Holder, new: Holder) -> Table:
    after = table.with_seats(table.seats_held(old), holder=new)
    return replace(after, host=new) if table.host.matches(old) else after
