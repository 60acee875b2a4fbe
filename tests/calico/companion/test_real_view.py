from dataclasses import replace
from random import Random

import pytest

from catamaran.calico.companion.real_view import view_of
from catamaran.calico.rules.moves import Place, Take
from catamaran.calico.rules.pieces import PATCH_NAMED
from catamaran.core.errors import BadInput
from tests.support.quilts import built_game, real_quilt_of

TURNS = [step.before for step in built_game(5).steps() if isinstance(step.move, Place | Take)]


def typed_in(state):
    return view_of(real_quilt_of(state), state.hand(0), state.market)


def test_a_typed_position_has_the_real_moves_and_they_earn_the_same():
    for state in TURNS:
        view = typed_in(state)
        assert view.moves() == state.moves()
        sample = view.sample(Random(1))
        for move in view.moves():
            earned = sample.play(move).scores[0] - sample.scores[0]
            assert earned == state.play(move).scores[0] - state.scores[0]


def test_a_typed_position_can_be_played_to_the_end():
    for start in TURNS[:3]:
        state = typed_in(start).sample(Random(1))
        while state.actor is not None:
            assert len(state.hand(0)) <= 2
            state = state.play(state.moves()[0])
        assert not state.quilts[0].spaces


def test_a_position_that_cannot_be_is_refused():
    state, dots = TURNS[10], PATCH_NAMED["pink-dots"]
    real, hand, market = real_quilt_of(state), state.hand(0), state.market
    for position, message in [
        ((real, [dots] * 2, [dots] * 3), "a fourth pink-dots"),
        ((real, [], market), "a hand is two patches"),
        ((replace(real, patches={}), hand[:1], market), "until the first is sewn"),
        ((real, hand, market[:2]), "the market has three"),
        ((real_quilt_of(built_game(5).state), hand, market), "the quilt is full"),
    ]:
        with pytest.raises(BadInput, match=message):
            view_of(*position)
