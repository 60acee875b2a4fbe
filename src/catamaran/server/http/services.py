"""The running parts of one server, put together."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from sqlalchemy import Engine

from catamaran.server.config import Config
from catamaran.server.http.rates import Rate
from catamaran.server.live.hooks import Feature
from catamaran.server.live.relay import Relay
from catamaran.server.live.rooms import Rooms
from catamaran.server.live.tables import Tables
from catamaran.server.live.turns import Bots
from catamaran.server.runtime.background import Chores
from catamaran.server.runtime.cache import Cache
from catamaran.server.runtime.pool import Workers
from catamaran.server.storage.database import Database

SECONDS_A_SWEEP = 3.0
KNOWN_PROFILES = 20_000


class Services:
    def __init__(
        self, config: Config, engine: Engine, features: Sequence[Feature], requests: Rate
    ) -> None:
        self._chores = Chores()
        self._relay = Relay(engine)
        self.config = config
        self.features = features
        self.database = Database(engine)
        self.workers = Workers()
        self.tables = Tables(self.database, self._relay, features)
        self.rooms = Rooms(
            self.tables, self.database, self._relay, self._chores, config.limits.sockets_a_table
        )
        self._bots = Bots(self.tables, self.database, self.workers, self._chores)
        self.requests = requests
        self.new_tables = Rate(config.limits.tables_an_hour, "new tables", "an hour")
        self.profiles: Cache[str, str] = Cache(KNOWN_PROFILES)
        """From a key's hash to its profile, which never changes."""

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._relay.start()
        await self._bots.resume()
        self._chores.repeat(SECONDS_A_SWEEP, self._sweep)
        if self.config.warm_up:
            self._chores.start(self._bots.warm_up())
        try:
            yield
        finally:
            self._relay.stop()
            await self._chores.stop()
            self.workers.stop()
            await self.database.close()

    async def _sweep(self) -> None:
        self.tables.drop_idle()
        await self.rooms.sweep()
        await self._bots.sweep()
