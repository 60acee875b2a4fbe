from typing import get_args

import pytest

from catamaran.core.puzzles import Difficulty, puzzles_file, shipped_puzzles
from catamaran.core.record import Step
from catamaran.core.review import judged
from catamaran.games import GAMES

SAMPLE = 3

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)]


def test_every_puzzle_has_two_legal_moves_a_habit_and_an_id_of_its_own(rules):
    puzzles = shipped_puzzles(rules)
    for puzzle in puzzles:
        assert len({puzzle.best, puzzle.tempting} & set(puzzle.record.state.moves())) == 2
        assert puzzle.habit in rules.habits
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles)
    assert tuple(dict.fromkeys(puzzle.grade for puzzle in puzzles)) == get_args(Difficulty)
    lines = puzzles_file(rules).read_text(encoding="utf-8").splitlines()
    assert [puzzle.to_line() for puzzle in puzzles] == lines


def test_the_coach_still_agrees_with_a_sample(rules):
    """If not, run tools/find_puzzles.py again."""
    puzzles = shipped_puzzles(rules)
    for puzzle in puzzles[:: len(puzzles) // SAMPLE]:
        state = puzzle.record.state
        move = rules.read_move(state, puzzle.tempting)
        found = judged(rules, 0, state.actor, Step(state, move, state.play(move)))
        assert found["best"] == puzzle.best
        assert found["grade"] in ("slip", "mistake", "blunder")
