"""What every game must do, under every option."""

import copy
import json
import pickle
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import catamaran
from catamaran.core.record import Record
from catamaran.games import GAMES
from tests.becalmed import conformance as becalmed
from tests.calico import conformance as calico
from tests.support.games import OPTIONS, random_move

CLOSE_LOOKS = 12
NONSENSE = [
    "",
    "pass",
    "take 0",
    "take 4",
    "die 7",
    "die -1",
    "place pink-dots d3",
    "sail",
    None,
    3,
]
GAME_CHECKS = {"calico": calico, "becalmed": becalmed}


def check_turn(rules, state):
    moves, chances = state.moves(), state.chances()
    assert len(set(moves)) == len(moves) > 0
    assert state.winners == ()
    if state.actor == "chance":
        assert tuple(chances) == tuple(moves)
        assert sum(chances.values()) == pytest.approx(1)
        lot = rules.lot(state).outcomes
        assert {move: n / len(lot) for move, n in Counter(lot).items()} == pytest.approx(chances)
    else:
        assert state.actor in range(state.options.players)
        assert not chances


def check_moves(state, others):
    untouched = copy.deepcopy(state)
    for move in state.moves():
        assert state.play(move) == state.play(str(move)) != state
    for move in others:
        if move not in state.moves():
            with pytest.raises(catamaran.IllegalMove, match=r"\w"):
                state.play(move)
    assert state == untouched == pickle.loads(pickle.dumps(state))
    assert hash(state) == hash(untouched)


def check_views(state, rng):
    for seat in (None, *range(state.options.players)):
        view = state.view(seat)
        on_turn = seat is not None and seat == state.actor
        assert tuple(view.moves()) == (tuple(state.moves()) if on_turn else ())
        assert view.sample(rng).view(seat) == view
        assert json.loads(json.dumps(view.to_json())) == view.to_json()


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=30)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_a_game_keeps_the_contract(game, data, seed):
    rules, rng = GAMES[game], Random(seed)
    options = data.draw(OPTIONS[game])
    states, played, labels = [catamaran.new(game, **options)], [], []
    while (state := states[-1]).actor is not None:
        assert len(played) < 200_000, "the game does not end"
        check_turn(rules, state)
        if state.actor == "chance":
            labels.append(rules.lot(state).label)
        played.append(random_move(state, rng))
        states.append(state.play(played[-1]))
        GAME_CHECKS[game].invariant(state, states[-1])

    assert len(set(labels)) == len(labels)
    assert (tuple(state.moves()), dict(state.chances())) == ((), {})
    assert list(state.winners) == sorted(set(state.winners) & set(range(state.options.players)))

    vocabulary = [*GAME_CHECKS[game].vocabulary(state), *played]
    for each in (*states[:8], *rng.choices(states, k=CLOSE_LOOKS), state):
        check_moves(each, [*rng.choices(vocabulary, k=40), *played[:12], *NONSENSE])
        check_views(each, rng)

    record = Record.begin(rules, options).extended(played)
    loaded = catamaran.load(json.loads(json.dumps(record.to_json())))
    assert (loaded, loaded.state, loaded.to_json()) == (record, state, record.to_json())


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seat", [-1, 2, "0"])
def test_only_real_seats_have_views(game, seat):
    with pytest.raises(catamaran.BadInput, match="no seat"):
        catamaran.new(game).view(seat)


@pytest.mark.parametrize("game", GAMES)
def test_states_and_views_draw_themselves_in_notebooks(game):
    from xml.etree import ElementTree

    record = catamaran.play(game, ["easy", "easy"], seed=2)
    for state in (record.start, record.until(30).state, record.state):
        for thing in (state, state.view(0), state.view(None)):
            assert ElementTree.fromstring(thing._repr_svg_()).tag.endswith("}svg")
