"""What finished games leave for the statistics and the ladder."""

import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Connection,
    Double,
    ForeignKey,
    Integer,
    Row,
    Table,
    Text,
    delete,
    insert,
    select,
    update,
)

from catamaran.core.contract import Json
from catamaran.server.storage.schema import metadata, seats, tables

SHEET_FORMAT = 1

# By seat and not by profile, so that a result goes wherever its seat does.
results = Table(
    "results",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("finished_at", Double, nullable=False),
    Column("sources", JSON, nullable=False),
    Column("losses", JSON),  # until the game has been reviewed
)

# Games at a real table. ``game`` is all that was tapped in, and the rest follows from it.
kept_sheets = Table(
    "kept_sheets",
    metadata,
    Column("profile_id", Text, ForeignKey("profiles.id"), primary_key=True),
    Column("id", Text, primary_key=True),
    Column("kept_at", Double, nullable=False),
    Column("format", Integer, nullable=False),
    Column("game", JSON, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("players", Integer, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("sources", JSON, nullable=False),
)


def add(connection: Connection, table_id: str, seat: int, sources: Json) -> None:
    row = {"table_id": table_id, "seat": seat, "finished_at": time.time(), "sources": sources}
    connection.execute(insert(results), row)


def of_profile(connection: Connection, profile: str, most: int) -> Sequence[Row[Any]]:
    """Newest first. A table has a row for each seat that the profile played."""
    same_seat = (seats.c.table_id == results.c.table_id) & (seats.c.seat == results.c.seat)
    query = (
        select(results, seats.c.name, *tables.c["game", "tag", "scores", "winners"])
        .join_from(results, seats, same_seat)
        .join(tables, tables.c.id == results.c.table_id)
        .where(seats.c.profile_id == profile)
        .order_by(results.c.finished_at.desc())
        .limit(most)
    )
    return connection.execute(query).all()


def find(connection: Connection, table_id: str, seat: int) -> Row[Any] | None:
    return connection.execute(select(results).filter_by(table_id=table_id, seat=seat)).first()


def set_losses(connection: Connection, table_id: str, seat: int, losses: Sequence[object]) -> None:
    which = update(results).filter_by(table_id=table_id, seat=seat)
    connection.execute(which.values(losses=losses))


def keep_sheet(connection: Connection, profile: str, sheet_id: str, sheet: Json) -> None:
    """A sheet that is corrected and kept again stays one game, on its first date."""
    values = {"format": SHEET_FORMAT, **sheet}
    which = update(kept_sheets).filter_by(profile_id=profile, id=sheet_id)
    if not connection.execute(which.values(values)).rowcount:
        key = {"profile_id": profile, "id": sheet_id, "kept_at": time.time()}
        connection.execute(insert(kept_sheets), key | values)


def find_sheet(connection: Connection, profile: str, sheet_id: str) -> Json | None:
    query = select(kept_sheets.c.game).filter_by(profile_id=profile, id=sheet_id)
    game: Json | None = connection.scalar(query)
    return game


def drop_sheet(connection: Connection, profile: str, sheet_id: str) -> None:
    connection.execute(delete(kept_sheets).filter_by(profile_id=profile, id=sheet_id))


def sheets_of(connection: Connection, profile: str, most: int) -> Sequence[Row[Any]]:
    query = select(*kept_sheets.c["id", "kept_at", "players", "won", "sources"])
    newest = query.filter_by(profile_id=profile).order_by(kept_sheets.c.kept_at.desc())
    return connection.execute(newest.limit(most)).all()


def move_sheets(connection: Connection, old: str, new: str) -> None:
    theirs = select(kept_sheets.c.id).filter_by(profile_id=new)
    ours = update(kept_sheets).filter_by(profile_id=old).where(kept_sheets.c.id.not_in(theirs))
    connection.execute(ours.values(profile_id=new))
