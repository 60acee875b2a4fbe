"""``catamaran score`` from a cold start, on the hardest quilts that the tests know.

Usage: python benchmarks/score.py
"""

import json
import subprocess
import sys
import time
from pathlib import Path

QUILTS = Path(__file__).parents[1] / "tests" / "calico" / "companion" / "quilts"
ROUNDS = 3
TARGET = 2.0


def timed(quilt: Path) -> tuple[float, str]:
    command = [sys.executable, "-m", "catamaran", "score", str(quilt), "--json"]
    began = time.perf_counter()
    answer = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return time.perf_counter() - began, f"{answer['least']} to {answer['most']}"


if __name__ == "__main__":
    for quilt in sorted(QUILTS.glob("*.txt")):
        seconds, points = max(timed(quilt) for _ in range(ROUNDS))
        print(f"{quilt.stem:<12} {points:>9} points  {seconds:.2f} s  (target: under {TARGET} s)")
