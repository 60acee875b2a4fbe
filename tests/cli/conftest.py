import io
import sys
from subprocess import CompletedProcess

import pytest

from catamaran.cli import main


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))  # loading a bot adds its folder
    monkeypatch.setenv("CATAMARAN_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("COLUMNS", "80")


@pytest.fixture
def catamaran(capsys, monkeypatch):
    """Like ``tests.support.cli.catamaran``, but in this process, which is much quicker."""

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stopped:
            main(list(map(str, arguments)))
        return CompletedProcess(arguments, stopped.value.code, *capsys.readouterr())

    return run
