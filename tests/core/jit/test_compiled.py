import subprocess
import sys

import pytest

from tests.support.cli import catamaran, refusal

pytestmark = pytest.mark.slow

REFUSAL = "Calico's engine runs only as compiled code: unset NUMBA_DISABLE_JIT"
PROGRAM = """
import catamaran
print(*catamaran.play("becalmed", ["hard", "easy"], seed=1, course="fastnet").state.scores)
try:
    catamaran.calico.simulate(1)
except catamaran.BadInput as error:
    print(error)
"""


def test_without_the_compiler_becalmed_runs_as_python_and_calico_is_refused(monkeypatch):
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True)
    assert printed.splitlines() == ["0 1", REFUSAL]


def test_without_the_compiler_a_command_ends_in_one_line(tmp_path):
    result = catamaran("train", "calico", cwd=tmp_path, env={"NUMBA_DISABLE_JIT": "1"})
    assert refusal(result) == f"catamaran: {REFUSAL}"


@pytest.mark.parametrize("where", ["--workers=1", "--debug"])
def test_without_the_compiler_the_arena_stops_and_records_no_forfeits(tmp_path, where):
    arguments = "arena", "calico", "easy", "medium", "--games=2", "--out=run", where
    result = catamaran(*arguments, cwd=tmp_path, env={"NUMBA_DISABLE_JIT": "1"})
    assert refusal(result) == f"catamaran: {REFUSAL}"
    assert not (tmp_path / "run").exists()
