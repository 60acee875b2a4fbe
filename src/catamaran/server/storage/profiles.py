"""Who a browser is: a profile, the keys that open it, and the tables that hang on it."""

import time

from sqlalchemy import CompoundSelect, Connection, delete, insert, select, union, update

from catamaran.server.storage.schema import profile_keys, profile_links, profiles, seats, tables
from catamaran.server.storage.tables import load_seats
from catamaran.server.table.keys import new_id
from catamaran.server.table.schemas import TableList, TableSummary
from catamaran.server.table.table import names_of

LINK_SECONDS = 24 * 3600
TABLES_A_PAGE = 50


def find(connection: Connection, key_hash: str) -> str | None:
    query = select(profile_keys.c.profile_id).where(profile_keys.c.hash == key_hash)
    found: str | None = connection.scalar(query)
    return found


def find_or_add(connection: Connection, key_hash: str) -> str:
    if (profile := find(connection, key_hash)) is None:
        profile = new_id()
        connection.execute(insert(profiles).values(id=profile, created_at=time.time()))
        add_key(connection, profile, key_hash)
    return profile


def add_key(connection: Connection, profile: str, key_hash: str) -> None:
    connection.execute(insert(profile_keys).values(hash=key_hash, profile_id=profile))


def name_of(connection: Connection, profile: str) -> str | None:
    name: str | None = connection.scalar(select(profiles.c.name).where(profiles.c.id == profile))
    return name


def rename(connection: Connection, profile: str, name: str) -> None:
    connection.execute(update(profiles).where(profiles.c.id == profile).values(name=name))


def set_link(connection: Connection, profile: str, code_hash: str) -> None:
    connection.execute(delete(profile_links).where(profile_links.c.profile_id == profile))
    link = {"profile_id": profile, "hash": code_hash, "expires_at": time.time() + LINK_SECONDS}
    connection.execute(insert(profile_links), link)


def use_link(connection: Connection, code_hash: str) -> str | None:
    """The profile that a link opens, once."""
    valid = (profile_links.c.hash == code_hash, profile_links.c.expires_at > time.time())
    profile: str | None = connection.scalar(select(profile_links.c.profile_id).where(*valid))
    used = connection.execute(delete(profile_links).where(*valid)).rowcount
    return profile if used else None


def table_ids(connection: Connection, profile: str) -> list[str]:
    return list(connection.scalars(_ids(profile)))


def list_tables(connection: Connection, profile: str, over: bool, offset: int) -> TableList:
    query = (
        select(tables)
        .where(tables.c.id.in_(_ids(profile)), tables.c.over == over, ~tables.c.closed)
        .order_by(tables.c.changed_at.desc(), tables.c.id)
        .offset(offset)
        .limit(TABLES_A_PAGE + 1)
    )
    rows = connection.execute(query).all()
    seated = load_seats(connection, [row.id for row in rows])
    summaries: list[TableSummary] = []
    for row in rows[:TABLES_A_PAGE]:
        at_table = seated[row.id]
        yours = [index for index, seat in enumerate(at_table) if seat.holder.profile == profile]
        waiting = sum(seat.awaited for seat in at_table)
        summaries.append(
            {
                "id": row.id,
                "game": row.game,
                "players": names_of(at_table),
                "yours": yours,
                "your_turn": not waiting and row.actor in yours and not at_table[row.actor].bot,
                "waiting": waiting,
                "ply": row.ply,
                "scores": row.scores,
                "winners": row.winners,
                "over": row.over,
                "practice": row.practice,
                "tag": row.tag,
                "changed_at": row.changed_at,
            }
        )
    return {"tables": summaries, "more": len(rows) > TABLES_A_PAGE}


def _ids(profile: str) -> CompoundSelect[str]:
    return union(
        select(seats.c.table_id).where(seats.c.profile_id == profile),
        select(tables.c.id).where(tables.c.host_profile == profile),
    )
