"""Kernels check no indexes, so the differential tests run once more with Numba's checks on.

Numba reads the flag as it loads, hence a process of its own. The cache keeps both builds.
"""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("game", "tests"),
    [("calico", "calico/engine/rules"), ("becalmed", "becalmed/engine")],
    ids=["calico", "becalmed"],
)
def test_no_index_is_out_of_range(game, tests):
    differential = f"{tests}/test_against_the_rules.py"
    control = f"support/out_of_range.py::test_{game}"
    flags = ["-qx", "-pno:cacheprovider", "-pno:schemathesis"]  # the last is slow to import
    result = subprocess.run(
        [sys.executable, "-m", "pytest", *flags, control, differential],
        cwd=Path(__file__).parent,
        env=os.environ | {"NUMBA_BOUNDSCHECK": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 0, result.stdout + result.stderr
