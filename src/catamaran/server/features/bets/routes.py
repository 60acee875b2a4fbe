"""Bets on a race of Becalmed, in play money: see docs/playing.md."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from fastapi import APIRouter
from pydantic import Field
from sqlalchemy import Connection, Row
from typing_extensions import TypedDict

from catamaran.becalmed.game import BECALMED
from catamaran.core.text import counted
from catamaran.server.features.bets import sql
from catamaran.server.features.bets.prices import DRAW, Backed, chance_of, comes_off, prize
from catamaran.server.features.odds.routes import odds_at
from catamaran.server.http.dependencies import AtTable, Profile, Server
from catamaran.server.http.errors import Conflict, Forbidden, Unusable
from catamaran.server.http.schemas.bodies import Body
from catamaran.server.live.hooks import Feature
from catamaran.server.storage import profiles
from catamaran.server.table.keys import Holder
from catamaran.server.table.table import Table

LARGEST_STAKE = 1_000_000
MOST_BETS_A_RACE = 50
TOP_UP = 100

router = APIRouter(prefix="/ui", tags=["page"])


class NewBet(Body):
    ply: int = Field(ge=0, description="The position that the bet was priced in.")
    on: Annotated[int, Field(ge=0)] | Literal["draw"]
    stake: int = Field(ge=1, le=LARGEST_STAKE)


class Slip(TypedDict):
    id: str
    on: Backed
    stake: int
    prize: int
    paid: int | None


class Standing(TypedDict):
    name: str
    mine: bool
    staked: int
    net: int | None
    """None until the race is settled."""
    purse: int


class Book(TypedDict):
    purse: int
    may_top_up: bool
    may_back: list[Backed]
    slips: list[Slip]
    standings: list[Standing]


@router.get("/tables/{table_id}/bets")
async def show_bets(visit: AtTable, profile: Profile, server: Server) -> Book:
    return await server.database.read(lambda connection: _book(connection, visit.table, profile))


@router.post("/tables/{table_id}/bets", status_code=201)
async def place_bet(body: NewBet, visit: AtTable, profile: Profile, server: Server) -> Book:
    _check(visit.table, profile, body)
    coins = prize(body.stake, chance_of(body.on, await odds_at(server, visit.table, body.ply)))
    own_name = await server.database.read(lambda c: profiles.name_of(c, profile))
    name = next((visit.table.names[seat] for seat in visit.seats), own_name or "A spectator")

    def announced(table: Table) -> Table:
        _check(table, profile, body)
        backed = "a draw" if isinstance(body.on, str) else table.names[body.on]
        return table.noting(f"{name} bets {counted(body.stake, 'coin')} on {backed}.", "bet")

    def staked(connection: Connection, table: Table) -> None:
        _check_purse(connection, table, profile, body.stake)
        own = body.on in table.seats_held(visit.who)
        bet = {"name": name, "ply": body.ply, "own": own, "stake": body.stake, "prize": coins}
        sql.add(connection, body.on, table_id=table.id, profile_id=profile, **bet)

    # The bet is stored with the table's next version, so it cannot cross with a move.
    table = await server.tables.change(visit.table.id, announced, also=staked)
    return await server.database.read(lambda connection: _book(connection, table, profile))


@router.post("/purse/top-up", status_code=204)
async def top_up_purse(profile: Profile, server: Server) -> None:
    def top_up(connection: Connection) -> None:
        sql.hold_purse(connection, profile)
        if not _may_top_up(connection, profile):
            raise Conflict("a purse is topped up only when it is empty, with no bets open")
        sql.top_up(connection, profile, TOP_UP - sql.purse(connection, profile))

    await server.database.write(top_up)


def _why_closed(table: Table) -> str | None:
    if table.rules is not BECALMED:
        return "only a race of Becalmed takes bets"
    if table.settings.practice:
        return "a practice table takes no bets"
    if not table.settings.betting:
        return "this table was made without betting"
    return None


def _may_back(table: Table, profile: str) -> list[Backed]:
    """A player backs only their own seat, so nobody gains by losing."""
    own = table.seats_held(Holder(profile=profile))
    return list(own) if own else [*range(len(table.seats)), DRAW]


def _check(table: Table, profile: str, bet: NewBet) -> None:
    if why := _why_closed(table):
        raise Forbidden(why)
    if table.over or table.closed:
        raise Conflict("the race is over")
    if bet.ply != table.ply:
        raise Conflict("the race has moved on, and the odds with it")
    if isinstance(bet.on, int) and bet.on >= len(table.seats):
        raise Unusable(f"on: this table has no seat {bet.on}")
    if bet.on not in _may_back(table, profile):
        raise Forbidden("a player may bet only on their own yacht")


def _check_purse(connection: Connection, table: Table, profile: str, stake: int) -> None:
    sql.hold_purse(connection, profile)
    if (purse := sql.purse(connection, profile)) < stake:
        raise Unusable(f"your purse holds only {counted(max(purse, 0), 'coin')}")
    placed = sum(bet.profile_id == profile for bet in sql.at_table(connection, table.id))
    if placed >= MOST_BETS_A_RACE:
        raise Unusable(f"a race takes up to {MOST_BETS_A_RACE} bets from one purse")


def _may_top_up(connection: Connection, profile: str) -> bool:
    return sql.purse(connection, profile) <= 0 and not sql.has_open_bets(connection, profile)


def _book(connection: Connection, table: Table, profile: str) -> Book:
    by_bettor: dict[str, list[Row[Any]]] = {}
    for bet in sql.at_table(connection, table.id):
        by_bettor.setdefault(bet.profile_id, []).append(bet)
    standings = [_standing(connection, bets, profile) for bets in by_bettor.values()]
    is_open = not (_why_closed(table) or table.over or table.closed)
    return {
        "purse": max(sql.purse(connection, profile), 0),
        "may_top_up": _may_top_up(connection, profile),
        "may_back": _may_back(table, profile) if is_open else [],
        "slips": [
            Slip(id=bet.id, on=sql.backed_by(bet), stake=bet.stake, prize=bet.prize, paid=bet.paid)
            for bet in by_bettor.get(profile, ())
        ],
        "standings": sorted(standings, key=lambda each: (-(each["net"] or 0), -each["purse"])),
    }


def _standing(connection: Connection, bets: Sequence[Row[Any]], viewer: str) -> Standing:
    last, staked = bets[-1], sum(bet.stake for bet in bets)
    return {
        "name": last.name,
        "mine": last.profile_id == viewer,
        "staked": staked,
        "net": None if last.paid is None else sum(bet.paid for bet in bets) - staked,
        "purse": max(sql.purse(connection, last.profile_id), 0),
    }


def _settle(connection: Connection, table: Table) -> None:
    if not _why_closed(table):
        bets = sql.at_table(connection, table.id)
        sql.pay(connection, ((bet.id, _due(table, bet)) for bet in bets))


def _due(table: Table, bet: Row[Any]) -> int:
    backed = sql.backed_by(bet)
    if table.closed:  # or a player who is behind could give up and have the stake back
        return 0 if bet.own else int(bet.stake)
    if backed not in _may_back(table, bet.profile_id):  # a spectator who then took a seat
        return int(bet.stake)
    return int(bet.prize) if comes_off(backed, table.state.winners) else 0


feature = Feature(router=router, on_finish=_settle, on_close=_settle, on_merge=sql.merge)
