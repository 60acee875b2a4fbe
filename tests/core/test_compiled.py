import os
import subprocess
import sys

import pytest

HELPER = """
from catamaran.core.jit.compiled import inner
from table import STEPS

@inner
def step(number):
    return number + STEPS[0] * {factor}
"""
MAIN = """
from catamaran.core.jit.compiled import kernel
from helper import step

@kernel
def run(number):
    return step(number)

print(run(1), sum(run.stats.cache_hits.values()))
"""


@pytest.fixture
def program(tmp_path):
    """Runs a kernel spread over three files. Gives its answer, and whether it was cached."""

    def run(factor=1, step=10):
        (tmp_path / "table.py").write_text(f"import numpy\nSTEPS = numpy.array([{step}])")
        (tmp_path / "helper.py").write_text(HELPER.format(factor=factor))
        (tmp_path / "main.py").write_text(MAIN)
        printed = subprocess.check_output(
            [sys.executable, "-B", "main.py"],
            cwd=tmp_path,
            env=os.environ | {"CATAMARAN_CACHE_DIR": str(tmp_path / "cache")},
        )
        answer, hits = map(int, printed.split())
        return answer, hits > 0

    return run


def test_a_kernel_is_cached_until_a_helper_or_a_table_in_another_file_changes(program, tmp_path):
    assert program() == (11, False)
    assert program() == (11, True)
    assert program(factor=2) == (21, False)
    assert program(step=30) == (31, False)
    assert not (tmp_path / "__pycache__").exists()


def test_a_damaged_cache_is_replaced(program, tmp_path):
    program()
    for file in (tmp_path / "cache").rglob("*.nb?"):
        file.write_bytes(file.read_bytes()[:20])
    assert program() == (11, False)
    assert program() == (11, True)


def test_kernels_run_when_the_cache_cannot_be_written(program, tmp_path):
    (tmp_path / "cache").write_text("a file in the folder's place")
    assert program() == (11, False)
