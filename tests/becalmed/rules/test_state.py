import pickle
from collections import defaultdict

import pytest

import catamaran
from catamaran import IllegalMove, InvalidOptions
from catamaran.becalmed.game import BECALMED
from catamaran.becalmed.rules.moves import Sail
from catamaran.becalmed.rules.state import LAST_ROUND
from tests.support.races import fork, raced, state_after, strait, tangle


def test_a_six_with_no_destination_frees_the_yacht_and_it_must_roll_again():
    state = state_after("2 s2 0 0 0 0", strait(white=["s2", "s4"]))
    assert state.yachts[0].condition == "free"
    state = state_after("4 s4 2 s2 1 6", strait(white=["s2", "s4"]))
    assert (state.actor, state.moves(), state.yacht.condition) == (1, ("roll",), "free")


def test_a_yacht_among_whales_cannot_be_passed_astern_either():
    assert state_after("6 s6 4 s4 3", strait(white=["s4"])).moves() == ("sail s9",)


def test_a_yacht_among_whales_bars_the_way_to_the_finish():
    state = state_after("3 s3 6", strait(4, white=["s3"]))
    assert (state.actor, state.last.outcome) == (0, "forfeit")


def test_one_pod_lets_a_yacht_go_from_white_to_white():
    state = state_after("2 s2 0 0 0 3", strait(white=["s2", "s5"]), one_whale_pod=True)
    assert state.moves() == ("sail s5",)


def test_the_winds_roll_is_binding_even_onto_whales():
    state = state_after("2 s2 3", strait(purple=["s2"], white=["s5"]))
    assert state.moves() == ("sail s5",)


def test_a_yacht_that_stayed_on_purple_has_no_extra_roll_next_turn():
    state = state_after("2 s2 stay 0", strait(purple=["s2"]))
    assert (state.actor, state.moves()) == (0, ("roll",))


def test_a_round_in_which_every_yacht_is_becalmed_still_counts():
    state = state_after("2 s2 2 s2", strait(orange=["s2"]))
    assert (state.round, state.actor, state.missed) == (3, 0, (0, 1))


def test_a_becalmed_last_yacht_cannot_answer_a_finish():
    state = state_after("1 s1 2 s2 4 finish", strait(4, orange=["s2"]))
    assert (state.actor, state.winners, state.scores) == (None, (0,), (1, 0))


def test_a_finished_yacht_is_in_nobodys_way():
    assert state_after("5 finish 5", strait(4)).moves() == ("sail finish",)


def test_a_race_that_nobody_has_won_after_2000_rounds_is_drawn_by_all():
    record = raced("0 " * (3 * LAST_ROUND - 1), players=3)
    assert (record.state.round, record.state.actor) == (2000, 2)
    assert record.extended(["roll", "die 0"]).state.winners == (0, 1, 2)


def test_a_finish_in_round_2000_wins():
    state = state_after("0 " * (2 * LAST_ROUND - 1) + "5 finish", strait(4))
    assert state.winners == (1,)


def test_each_yachts_nth_roll_depends_on_the_seed_alone():
    def rolls(bots, **options):
        faces = defaultdict(list)
        for before, move, _ in catamaran.play("becalmed", bots, seed=7, **options).steps():
            if before.actor == "chance":
                faces[before.yacht.colour].append(move.face)
        return faces

    pair, four = rolls(["easy", "easy"]), rolls(["random"] * 4, course="magellan")
    for colour in ("red", "green"):
        assert pair[colour] == four[colour][: len(pair[colour])]


def test_a_lot_counts_that_yachts_rolls_from_nought():
    lot = BECALMED.lot(state_after("2 s2 0 0 roll", strait(purple=["s2"])))
    assert lot == ("die red 2", tuple(f"die {face}" for face in range(7)))


def test_a_state_survives_the_journey_to_another_process():
    state = state_after("3 w 4", fork())
    assert pickle.loads(pickle.dumps(state)) == state
    assert len({state, state_after("3 w 4", fork()), state_after("3 n 4", fork())}) == 2


def test_a_trillion_routes_are_one_move_for_each_destination():
    state = state_after("1 in 0 6", tangle(width=20, layers=10))
    assert sorted(state.moves()) == sorted(f"sail t5.{row}" for row in range(20))


@pytest.mark.parametrize(
    ("script", "move", "why"),
    [
        ("", "sail s1", "red has to roll before it can sail; choose roll"),
        ("", "stay", "only a yacht that has just landed on purple may stay"),
        ("", "die 3", "no die is rolling"),
        ("roll", "roll", "red's die is rolling"),
        ("roll", "die 7", "the die shows 0 to 6"),
        ("3", "roll", "red has rolled 3 and must move; choose sail s3"),
        ("3", "sail s4", "s4 is not 3 spots ahead or astern of red-start"),
        ("3", "sail finish", "the finish is 15 spots away, not 3"),
        ("3", "sail atlantis", 'there is no spot "atlantis"'),
        ("3", Sail("atlantis"), 'there is no spot "atlantis"'),
        ("3", "sail", "say where to"),
        ("3", "tack", "that is not a move"),
        ("3", None, "null is not a move"),
        ("3 s3 0 3", "sail red-start", "no start can be entered"),
        ("4 s4 6 s6 2", "sail s6", "green is on s6; choose sail s2"),
        ("6 s6 5 s5 2", "sail s4", "nobody passes green on s5, among the whales"),
        ("6 s6 5 s5 2 s8 1 1", "sail s9", "there is one pod of whales"),
        ("6 s6 0 6 s12 0 6 finish 0", "roll", "the race is over"),
    ],
)
def test_a_refused_move_says_why(script, move, why):
    course = strait(white=["s5", "s9"])
    with pytest.raises(IllegalMove, match=why):
        state_after(script, course, one_whale_pod=True).play(move)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"players": 1}, "players: must be from 2 to 4"),
        ({"players": 4, "yachts": "two-each"}, "yachts: .* is for two players"),
        ({"players": 3, "yachts": "blue-yellow"}, "yachts: .* is for two players"),
        ({"both_must_finish": True}, "both_must_finish: .*two-each"),
        ({"players": 3, "course": fork()}, "blue is in play, but has no lane"),
        ({"course": "atlantik"}, "did you mean atlantic"),
        ({"course": 7}, "course: a course is a table"),
        ({"one_whale_pod": "yes"}, "one_whale_pod: must be true or false"),
        ({"whales": True}, '"whales" is not an option of Becalmed'),
    ],
)
def test_options_are_refused_by_name(options, why):
    with pytest.raises(InvalidOptions, match=why):
        catamaran.new("becalmed", **options)


def test_options_never_open_a_file(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('[lanes]\nred = ["a", "z"]\ngreen = ["b", "z"]\n', encoding="utf-8")
    for course in (str(path), path):
        with pytest.raises(InvalidOptions, match="course: "):
            catamaran.new("becalmed", course=course)


def test_a_record_carries_its_own_course_and_names_a_built_in_one():
    assert raced("", fork()).to_json()["options"]["course"] == fork()
    assert raced("", "Fastnet").to_json()["options"]["course"] == "fastnet"
    impostor = fork() | {"name": "Atlantic"}
    assert raced("", impostor).to_json()["options"]["course"] == impostor
