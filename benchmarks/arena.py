"""The arena's games a second, and its memory.

    python benchmarks/arena.py            one worker, two, and two on Dask; needs two idle cores
    python benchmarks/arena.py memory     the real command, from 10,000 games to 100,000

The bots are `random`, or `easy` on a short course: the quicker the games, the more the arena's
own work shows.
"""

import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from catamaran.arena.results.folder import RunFolder
from catamaran.arena.results.standings import Standings
from catamaran.arena.runner import play_remaining
from catamaran.arena.schedule import Schedule
from catamaran.arena.workers.backends import cluster_backend, local_backend

GAMES = 4_000
SCALING = 1.8
MILESTONES = (10_000, 100_000)
GROWTH = 1.1


def measure(label, backend):
    """Whole runs: starting the workers, rating and writing the files are all on the clock."""
    schedule = replace(Schedule.create("calico", ["random", "random"], {}, seed=1), at_least=GAMES)
    standings = Standings(schedule)
    with TemporaryDirectory() as path, RunFolder(Path(path), schedule) as folder:
        wall, cpu = time.perf_counter(), time.process_time()
        play_remaining(standings, backend, folder)
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    own = f"{cpu / GAMES * 1e6:.0f} µs a game, {cpu / wall:.0%} of a core"
    print(f"{label:<18}{GAMES / wall:7,.0f} games a second; this process: {own}")
    return GAMES / wall, standings.to_json()["bots"]


def speed():
    from distributed import LocalCluster

    with local_backend(1) as backend:
        one, expected = measure("1 worker", backend)
    with local_backend(2) as backend:
        two, local = measure("2 workers", backend)
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            processes=True,
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        cluster_backend(cluster.scheduler_address) as backend,
    ):
        dask, remote = measure("2 Dask workers", backend)
    same = expected == local == remote
    print(f"2 workers: {two / one:.2f} times one (target {SCALING}); on Dask: {dask / one:.2f}")
    print(f"The three results are {'the same' if same else 'DIFFERENT'}.")
    return same and two / one >= SCALING


def memory():
    with TemporaryDirectory() as path:
        command = [sys.executable, "-m", "catamaran", "arena", "becalmed", "easy", "easy"]
        command += ["--course", "fastnet", "--out", path]
        command += ["--workers", "2", "--games", str(2 * MILESTONES[-1])]
        with subprocess.Popen(command) as run:
            try:
                sizes = list(sizes_at_milestones(run, Path(path, "games.jsonl")))
            finally:
                run.kill()  # its workers leave when it does
    growth = sizes[-1] / sizes[0]
    print(f"Growth: {growth:.3f} times (target under {GROWTH})")
    return growth < GROWTH


def sizes_at_milestones(run, journal):
    process, played, read = psutil.Process(run.pid), 0, 0
    for milestone in MILESTONES:
        while played < milestone:
            time.sleep(0.5)
            if run.poll() is not None:
                sys.exit("the arena stopped early")
            if journal.exists():
                with journal.open("rb") as file:
                    file.seek(read)
                    played, read = played + file.read().count(b"\n"), file.tell()
        own = process.memory_info().rss / 1e6
        workers = sum(child.memory_info().rss for child in process.children(recursive=True)) / 1e6
        print(f"{played:7,} games: {own:.1f} MB, and {workers:.1f} MB in two workers")
        yield own + workers


if __name__ == "__main__":
    sys.exit(not (memory() if sys.argv[1:] == ["memory"] else speed()))
