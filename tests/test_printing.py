from random import Random

import pytest

import catamaran
from catamaran.calico.display.words import spoken
from catamaran.games import GAMES
from tests.support.games import calico_until


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_moment_prints_as_plain_text_that_fits_a_terminal(game):
    steps = catamaran.play(game, ["easy"] * 2, seed=1).steps()
    for state in {step.after.phase: step.after for step in steps}.values():
        for text in (str(state), str(state.view(1))):
            assert "Player 2" in text
            assert "\x1b" not in text
            assert max(map(len, text.splitlines())) <= 80


def test_a_view_prints_its_own_hand_and_a_state_prints_nobodys():
    state = calico_until("place").state
    assert all(spoken(patch) in str(state.view(1)) for patch in state.hand(1))
    guessed = state.view(None).sample(Random(1))
    assert guessed != state
    assert str(guessed) == str(state)
    assert str(state.view(1).sample(Random(1)).view(1)) == str(state.view(1))
