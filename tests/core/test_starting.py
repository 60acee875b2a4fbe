import pytest

import catamaran
from catamaran import InvalidOptions, InvalidRecord
from catamaran.games import GAMES

BOTS = ["easy", "random"]
WHOLE = {game: catamaran.play(game, BOTS, seed=1) for game in GAMES}
CALICO = WHOLE["calico"].until(40).state


@pytest.mark.parametrize("game", GAMES)
def test_a_record_goes_on_as_its_own_game_did_and_can_be_saved(game):
    named = WHOLE[game].played_by(["Ann", "hard"], people=[0])
    record = catamaran.play(game, BOTS, seed=1, start=named.until(40))
    assert catamaran.load(record.to_json()) == record == WHOLE[game]


@pytest.mark.parametrize("game", GAMES)
def test_a_states_record_holds_the_moves_from_there_on(game):
    start = WHOLE[game].until(40).state
    record = catamaran.play(game, BOTS, seed=2, start=start)
    assert next(record.steps()).before == record.until(0).state == start
    assert list(record.steps())[-1].after == record.state
    assert record.state.actor is None


def test_a_record_with_no_beginning_is_never_written(tmp_path):
    record = catamaran.play("calico", BOTS, start=CALICO)
    with pytest.raises(InvalidRecord, match="start it from a record"):
        record.until(3).save(tmp_path / "game.json")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("game", GAMES)
def test_from_the_first_state_the_record_is_whole(game):
    record = catamaran.play(game, BOTS, seed=1, start=catamaran.new(game))
    assert record.to_json() == WHOLE[game].to_json()


def test_a_finished_game_has_no_more_moves():
    assert catamaran.play("calico", BOTS, start=WHOLE["calico"].state).moves == ()


def test_an_option_that_agrees_may_be_spelt_in_any_way():
    assert catamaran.play("calico", BOTS, start=CALICO, players=2, ties=" Buttons").moves


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"beginner": True}, "beginner: true contradicts start, which has false"),
        ({"players": 3}, "players: 3 contradicts start, which has 2"),
        ({"tie": "buttons"}, "did you mean ties"),
        ({"bots": ["easy"]}, "2 seats, but 1 bot"),
        ({"start": CALICO.view(0)}, "start: this is a view"),
        ({"start": WHOLE["becalmed"]}, "start: must be a state or a record of Calico"),
        ({"start": "game.json"}, "start: must be a state"),
    ],
)
def test_what_contradicts_the_start_is_refused_by_name(given, message):
    with pytest.raises(InvalidOptions, match=message):
        catamaran.play("calico", **{"bots": BOTS, "start": CALICO, **given})
