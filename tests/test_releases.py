"""A program that was written against a release prints what it printed then."""

import runpy
from pathlib import Path

import pytest

PROGRAMS = sorted(Path(__file__).with_name("samples").glob("program-*.py"))


@pytest.mark.slow
@pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: program.stem)
def test_a_program_from_a_release_prints_the_same(program, capsys):
    runpy.run_path(str(program))
    assert capsys.readouterr().out == program.with_suffix(".txt").read_text(encoding="utf-8")
