"""When a server last ran, so that the time while none did counts against no player."""

import time

from sqlalchemy import Connection, case, func, select, update

from catamaran.server.storage.schema import heartbeat, tables


def beat(connection: Connection) -> None:
    connection.execute(update(heartbeat).values(at=time.time()))


def give_back_downtime(connection: Connection) -> None:
    """Move every turn's start, and every running clock, on by the time since the last beat."""
    last_beat = connection.scalar(select(heartbeat.c.at).with_for_update()) or 0
    stopped = max(last_beat, connection.scalar(select(func.max(tables.c.changed_at))) or 0)
    down = max(0, time.time() - stopped)
    unfinished = update(tables).where(~tables.c.over, ~tables.c.closed)
    connection.execute(
        unfinished.values(
            turn_began=tables.c.turn_began + down,
            due=case((tables.c.due > stopped, tables.c.due + down), else_=tables.c.due),
            version=tables.c.version + 1,
        )
    )
    beat(connection)
