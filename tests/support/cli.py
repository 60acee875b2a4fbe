"""Running the real command, as a person's shell would."""

import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "catamaran"]


def catamaran(*arguments, typed="", cwd=None, env=None):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=os.environ | {"PYTHONUTF8": "1", "COLUMNS": "80"} | (env or {}),
        timeout=280,
        check=False,
    )


def refusal(result):
    """The one message with which bad input must end."""
    assert result.returncode == 2, result.stderr or result.stdout
    assert len(result.stderr.strip().splitlines()) == 1, result.stderr
    return result.stderr.strip()
