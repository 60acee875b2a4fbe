import pytest

from tests.support.races import last_words, strait

COURSE = strait(11, white=["s2", "s5"], orange=["s3"], purple=["s4"])


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("1", ["Ann rolled 1."]),
        ("0", ["Ann rolled 0 and did not move."]),
        ("6 s6 0 5 s1", ["Ann sailed 5 astern; 11 to go."]),
        ("2 s2", ["Ann sailed 2 ahead, among the whales; 10 to go."]),
        ("2 s2 0 4", ["Ann rolled 4, and the whales held on."]),
        ("2 s2 0 0", ["Ann rolled 0 and got free of the whales."]),
        (
            "2 s2 0 6 5 s7",
            ["Ann rolled 6 and got free of the whales, then sailed 5 ahead; 5 to go."],
        ),
        ("2 s2 4", ["Bo rolled 4, could not pass red among the whales, and forfeited the turn."]),
        ("1 s1 1", ["Bo rolled 1, had nowhere to land, and forfeited the turn."]),
        ("3 s3", ["Ann sailed 3 ahead, into the calm; 9 to go."]),
        ("3 s3 1 s1", ["Bo sailed 1 ahead; 11 to go.", "Ann missed a turn in the calm."]),
        ("4 s4 stay", ["Ann sailed 4 ahead, catching the wind, then stayed there; 8 to go."]),
        ("4 s4 2 s6", ["Ann sailed 4 ahead, catching the wind, then sailed 2 ahead; 6 to go."]),
        (
            "6 s6 0 6 finish",
            [
                "Ann sailed home.",
                "The round is played out: whoever else gets home in it shares the win.",
            ],
        ),
        ("0 6 s6 0 6 finish", ["Bo sailed home.", "Bo won on turn 2."]),
    ],
)
def test_the_log_says_what_happened(script, words):
    assert last_words(script, COURSE) == words


def test_the_log_tells_a_draw_from_running_out_of_rounds():
    assert last_words("5 finish 5 finish", strait(4))[-1].startswith("Ann and Bo drew")
    assert last_words("0 " * 4000)[-1].startswith("Nobody has won after 2,000 turns")


def test_a_long_run_of_wind_is_still_one_short_line():
    (line,) = last_words("1 s1 1 s2 " * 20 + "2 s4", strait(purple=["s1", "s2"]))
    assert line == (
        "Ann ran with the wind, then sailed 1 astern, catching the wind, "
        "then sailed 1 ahead, catching the wind, then sailed 2 ahead; 11 to go."
    )
