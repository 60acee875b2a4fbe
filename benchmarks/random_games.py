"""Random solo games of Calico a second, beside the same games in C (``trial/``).

Usage: python benchmarks/random_games.py      It needs a C compiler, called ``cc``.
"""

import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from catamaran.calico import simulate

GAMES = 1_000_000
ROUNDS = 5
ONE_CORE_TARGET = 0.8
TWO_CORE_TARGET = 1.8


def in_c(program: Path) -> float:
    return json.loads(subprocess.check_output([program, str(GAMES)]))["games_per_second"]


def ours(threads: int, clock: Callable[[], float]) -> float:
    began = clock()
    simulate(GAMES * threads, players=1, bot="random", seed=1, threads=threads)
    return GAMES * threads / (clock() - began)


def main() -> None:
    mean = simulate(GAMES, players=1, seed=1).mean()  # also compiles
    with tempfile.TemporaryDirectory() as folder:
        source, program = Path(__file__).parent / "trial/random_games.c", Path(folder) / "trial"
        subprocess.run(["cc", "-O3", "-march=native", "-o", program, source], check=True)
        # The C program counts processor time, so ours does too; two cores need the wall clock.
        rounds = [
            (in_c(program), ours(1, time.process_time), ours(2, time.perf_counter))
            for _ in range(ROUNDS)
        ]
    c, one, two = map(statistics.median, zip(*rounds, strict=True))
    print(f"C          {c:>11,.0f} games a second")
    print(f"one core   {one:>11,.0f}  {one / c:.2f} of C (target {ONE_CORE_TARGET})")
    print(f"two cores  {two:>11,.0f}  {two / one:.2f} of one (target {TWO_CORE_TARGET})")
    print(f"mean score {mean:>11.2f}")


if __name__ == "__main__":
    main()
