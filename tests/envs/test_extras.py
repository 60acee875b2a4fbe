import subprocess
import sys

import pytest

from catamaran.envs.extras import needing


@pytest.mark.parametrize(
    ("module", "library", "extra"),
    [
        ("pettingzoo", "gymnasium", "rl"),
        ("gymnasium", "gymnasium", "rl"),
        ("openspiel", "pyspiel", "openspiel"),
    ],
)
def test_a_missing_extra_gives_the_install_line_and_nothing_else(module, library, extra):
    script = f"import sys; sys.modules['{library}'] = None; import catamaran.envs.{module}"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert f'pip install ".[{extra}]"' in line


def test_a_program_can_catch_it_and_other_import_errors_are_left_alone(monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    with pytest.raises(ImportError, match="pip install"), needing("rl", "no_such_library"):
        __import__("no_such_library")
    with pytest.raises(ImportError, match="No module named"), needing("rl", "gymnasium"):
        __import__("no_such_library")
