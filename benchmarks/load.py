"""One server process under 1,000 live tables, then flat out beside a bare FastAPI route.

Half the tables play each game, and both players of each have a socket. All is on loopback.

Usage: python -m benchmarks.load [--postgres] [--tables N] [--seconds N]
"""

import argparse
import asyncio
import gc
import json
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random

import psutil
from pydantic_core import from_json
from websockets.asyncio.client import connect

from catamaran.server.launch import allow_many_sockets
from tests.support.postgres import Postgres
from tests.support.server import Server

GAMES = ("calico", "becalmed")
SECONDS_A_MOVE = 5
CALLERS = 32
BURSTS = 3
SECONDS_A_BURST = 2
TARGET_MEGABYTES, TARGET_MILLISECONDS, TARGET_RATIO = 500, 100, 0.5

rng = Random(1)


class Http:
    """One kept-alive connection. A full client would use more of the two cores than the server."""

    async def open(self, port):
        self.port = port
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", port)
        return self

    async def ask(self, method, path, body=None, token=""):
        data = json.dumps(body)
        self._writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n{data}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        answer = await self._reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        assert head.startswith(b"HTTP/1.1 20"), answer
        return from_json(answer)

    def close(self):
        self._writer.close()


class Table:
    """Two people at a table, who begin another game when theirs ends."""

    def __init__(self, http, game):
        self.http, self._game, self._sockets = http, game, []

    async def sit_down(self):
        await self.leave()
        seats = [{"name": "Ann"}, {"open": True}]
        made = await self.http.ask("POST", "/api/tables", {"game": self._game, "seats": seats})
        self._path = f"/api/tables/{made['id']}"
        guest = {"invite": made["invite"], "name": "Bob"}
        joined = await self.http.ask("POST", f"{self._path}/join", guest)
        self._tokens = [made["token"], joined["token"]]
        self._states = []
        for token in self._tokens:
            url = f"ws://127.0.0.1:{self.http.port}{self._path}/live"
            socket = await connect(url, proxy=None, open_timeout=None, ping_interval=None)
            await socket.send(json.dumps({"token": token}))
            self._sockets.append(socket)
            self._states.append(from_json(await socket.recv()))

    async def move(self):
        """Seconds from sending a move to the rival's update."""
        if self._states[0]["over"]:
            await self.sit_down()
        seat = self._states[0]["actor"]
        state, rival = self._states[seat], 1 - seat
        body = {"ply": state["ply"], "move": rng.choice(state["moves"])}
        sent = time.perf_counter()
        answer = asyncio.create_task(
            self.http.ask("POST", f"{self._path}/moves", body, self._tokens[seat])
        )
        update = await self._sockets[rival].recv()
        delay = time.perf_counter() - sent
        self._states[rival] = from_json(update)
        self._states[seat] = await answer
        await self._sockets[seat].recv()
        assert self._states[rival]["ply"] == self._states[seat]["ply"] > state["ply"]
        return delay

    async def leave(self):
        while self._sockets:
            await self._sockets.pop().close()


async def open_tables(port, count):
    """They begin at all stages of a game, as on a server that has been up for a while."""
    tables = [Table(await Http().open(port), GAMES[n % len(GAMES)]) for n in range(count)]
    callers = asyncio.Semaphore(CALLERS)

    async def begin(table, moves):
        async with callers:
            await table.sit_down()
            for _ in range(moves):
                await table.move()

    await asyncio.gather(*(begin(table, int(80 * rng.random() ** 8)) for table in tables))
    return tables


async def steady_play(tables, seconds):
    async def play(table):
        due, delays = time.monotonic() + rng.random() * SECONDS_A_MOVE, []
        for turn in range(seconds // SECONDS_A_MOVE):
            await asyncio.sleep(due + turn * SECONDS_A_MOVE - time.monotonic())
            delays.append(await table.move())
        return delays

    return [delay for delays in await asyncio.gather(*map(play, tables)) for delay in delays]


async def burst(requests, process):
    """Requests a second, flat out, and the server's CPU milliseconds for each."""
    began, used, done = time.monotonic(), cpu_seconds(process), 0

    async def repeat(request):
        nonlocal done
        while time.monotonic() < began + SECONDS_A_BURST:
            await request()
            done += 1

    await asyncio.gather(*map(repeat, requests))
    return done / (time.monotonic() - began), 1000 * (cpu_seconds(process) - used) / done


def cpu_seconds(process):
    return sum(process.cpu_times()[:2])


async def measure(server, bare, count, seconds):
    ours, theirs = psutil.Process(server.process.pid), psutil.Process(bare.pid)
    bare_port = int(bare.stdout.readline())
    tables = await open_tables(server.port, count)
    gc.freeze()  # this process's own pauses are not the server's delay
    used = cpu_seconds(ours)
    delays = await steady_play(tables, seconds)
    cuts = [1000 * cut for cut in statistics.quantiles(delays, n=100)]
    print(f"{count:,} tables, {2 * count:,} sockets, {len(delays):,} moves in {seconds} s")
    print(f"  memory      {ours.memory_info().rss / 1e6:6.0f} MB  (target {TARGET_MEGABYTES})")
    print(f"  one core    {100 * (cpu_seconds(ours) - used) / seconds:6.0f} % busy")
    print(f"  median      {cuts[49]:6.1f} ms from a move to the rival's update")
    print(f"  99th        {cuts[98]:6.1f} ms  (target {TARGET_MILLISECONDS})")

    lines = [await Http().open(bare_port) for _ in range(CALLERS)]
    row = {"ply": 1, "move": "roll"}
    inserts = [lambda line=line: line.ask("POST", "/rows", row) for line in lines]
    moves = [table.move for table in tables[:CALLERS]]
    pairs = [(await burst(moves, ours), await burst(inserts, theirs)) for _ in range(BURSTS)]
    (rate, cost), (bare_rate, bare_cost) = (max(side) for side in zip(*pairs, strict=True))
    print(f"Flat out, {CALLERS} callers, the best of {BURSTS} bursts")
    print(f"  moves       {rate:6.0f} a second, {cost:.2f} ms of CPU each, both sockets told")
    print(f"  bare route  {bare_rate:6.0f} a second, {bare_cost:.2f} ms of CPU each")
    print(f"  ratio       {rate / bare_rate:6.2f}  (target {TARGET_RATIO})")

    await asyncio.gather(*(table.leave() for table in tables))
    for line in (*lines, *(table.http for table in tables)):
        line.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=20)
    arguments = parser.parse_args()
    allow_many_sockets()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        databases = [str(folder / "tables.db"), str(folder / "bare.db")]
        if arguments.postgres:
            postgres = stack.enter_context(Postgres(durable=True))
            databases = [postgres.new_database() for _ in databases]
        server = stack.enter_context(Server(folder, database=databases[0]))
        command = [sys.executable, "-m", "benchmarks.bare_route", databases[1]]
        bare = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        stack.callback(bare.kill)
        asyncio.run(measure(server, bare, arguments.tables, arguments.seconds))


if __name__ == "__main__":
    main()
