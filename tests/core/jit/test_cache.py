import os
import subprocess
import sys

import pytest

from catamaran.core.jit.cache import MOST_KERNELS

pytestmark = pytest.mark.slow

SOURCES = {
    "tables": "import numpy\nSTEPS = numpy.array([{step}, 0, 0])",
    "constants": "from toy.base import BASE\nOFFSET = BASE",
    "base": "BASE = {offset}",
    "unrelated": "ANYTHING = {anything}",
    "helper": """
from catamaran.core.jit.compiled import inner
from toy import constants
from .tables import STEPS

@inner
def step(index):
    return STEPS[:1][index] * {factor} + constants.OFFSET
""",
    "main": """
from catamaran.core.jit.compiled import kernel
from toy.helper import step

@kernel
def run(index):
    return step(index)
""",
}
PROGRAM = """
import toy.unrelated
from toy.main import run
try:
    print(run({index}), "cached" if run.stats.cache_hits else "compiled")
except IndexError:
    print("out of range")
"""


@pytest.fixture
def run(tmp_path):
    """Runs a kernel that is spread over a package. Gives its answer, and where it came from."""
    (tmp_path / "toy").mkdir()

    def run(index=0, bounds_checks=0, **changes):
        values = {"step": 10, "factor": 1, "offset": 1, "anything": 0} | changes
        for name, source in SOURCES.items():
            (tmp_path / f"toy/{name}.py").write_text(source.format(**values))
        env = {"CATAMARAN_CACHE_DIR": f"{tmp_path}/cache", "NUMBA_BOUNDSCHECK": f"{bounds_checks}"}
        command = [sys.executable, "-B", "-c", PROGRAM.format(index=index)]
        return subprocess.check_output(
            command, cwd=tmp_path, env=os.environ | env, text=True
        ).strip()

    return run


def test_a_kernel_is_cached_until_anything_that_it_imports_changes(run, tmp_path):
    assert run() == "11 compiled"
    assert run(anything=1) == "11 cached"
    assert run(factor=2) == "21 compiled"
    assert run(step=30) == "31 compiled"
    assert run(offset=5) == "15 compiled"
    assert not list(tmp_path.rglob("__pycache__"))


def test_a_warm_cache_heeds_numbas_flags(run):
    assert run(index=1) == "1 compiled"
    assert run(index=1, bounds_checks=1) == "out of range"
    assert run(index=1) == "1 cached"


def test_the_kernels_used_least_recently_make_way(run, tmp_path):
    run()
    folder = tmp_path / "cache/compiled"
    for file in folder.iterdir():
        os.utime(file, (0, 0))
    for age in range(MOST_KERNELS):
        for file in (folder / f"old-{age}.py311.nbi", folder / f"old-{age}.py311.1.nbc"):
            file.touch()
            os.utime(file, (MOST_KERNELS - age, MOST_KERNELS - age))
    assert run() == "11 cached"
    assert run(factor=2) == "21 compiled"
    assert len(list(folder.glob("main.run-*"))) == 4
    kept = {file.name.split(".")[0] for file in folder.glob("old-*")}
    assert kept == {f"old-{age}" for age in range(MOST_KERNELS - 2)}


def test_a_damaged_cache_is_replaced(run, tmp_path):
    run()
    for file in (tmp_path / "cache").rglob("*.nb?"):
        file.write_bytes(file.read_bytes()[:20])
    assert run() == "11 compiled"
    assert run() == "11 cached"


def test_kernels_run_when_the_cache_cannot_be_written(run, tmp_path):
    (tmp_path / "cache").write_text("a file in the folder's place")
    assert run() == "11 compiled"
