"""From a new process to master's first placement, with an empty cache and then a warm one.

Usage: python benchmarks/calico_start.py      (Linux or macOS)
"""

import os
import subprocess
import sys
import tempfile
import time

FIRST_MOVE = """
import random, catamaran
rng, state = random.Random(1), catamaran.new("calico", beginner=True)
while state.actor == "chance":
    state = state.play(rng.choice(state.moves()))
catamaran.bot("calico", "master").choose(state.view(0), rng)
"""
PEAK_UNIT = 1 if sys.platform == "darwin" else 1024  # bytes


def start(cache: str) -> str:
    began = time.perf_counter()
    environment = os.environ | {"CATAMARAN_CACHE_DIR": cache}
    process = subprocess.Popen([sys.executable, "-c", FIRST_MOVE], env=environment)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("the move failed")
    wall, processor = time.perf_counter() - began, usage.ru_utime + usage.ru_stime
    megabytes = usage.ru_maxrss * PEAK_UNIT / 1e6
    return f"{wall:.1f} s, {processor:.1f} s of processor time, {megabytes:.0f} MB"


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        print(f"cold  {start(cache)}")
        print(f"warm  {start(cache)} (target 2 s, 400 MB)")


if __name__ == "__main__":
    main()
