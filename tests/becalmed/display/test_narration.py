import pytest

from tests.support.races import last_words, strait

COURSE = strait(11, white=["s2", "s5"], orange=["s3"], purple=["s4"])


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("1", ["Red (Ann) rolls 1."]),
        ("0", ["Red (Ann) rolls 0 and does not move."]),
        ("6 s6 0 5 s1", ["Red (Ann) sails astern to s1."]),
        ("2 s2", ["Red (Ann) sails to s2, where whales hold it until it rolls 0 or 6."]),
        ("2 s2 0 4", ["Red (Ann) rolls 4 and is still held by the whales."]),
        ("2 s2 0 0", ["Red (Ann) rolls 0 and is free of the whales."]),
        ("2 s2 0 6 roll", ["Red (Ann) gives up the 6."]),
        (
            "5 s5 2 s2 1 6",
            [
                "Green (Bo) rolls 6 and is free of the whales, "
                "but cannot sail six, so it rolls again."
            ],
        ),
        (
            "2 s2 4",
            [
                "Green (Bo) rolls 4 but is blocked by red on s2, among the whales, "
                "and forfeits the turn."
            ],
        ),
        ("1 s1 1", ["Green (Bo) rolls 1 but has nowhere to land, and forfeits the turn."]),
        ("3 s3 1 s1", ["Green (Bo) sails to s1.", "Red (Ann) is becalmed and misses a turn."]),
        ("4 s4", ["Red (Ann) sails to s4, and catches the wind: it may throw again."]),
        ("4 s4 stay", ["Red (Ann) lets the wind go and stays on s4."]),
        (
            "6 s6 0 6 finish",
            [
                "Red (Ann) sails home.",
                "The round is completed: whoever else gets home in it shares the win.",
            ],
        ),
        ("0 6 s6 0 6 finish", ["Green (Bo) sails home.", "Bo wins in round 2."]),
    ],
)
def test_the_log_says_what_happened(script, words):
    assert last_words(script, COURSE) == words


def test_the_log_tells_a_draw_from_running_out_of_rounds():
    assert last_words("5 finish 5 finish", strait(4))[-1].startswith("Ann and Bo draw")
    assert last_words("0 " * 4000)[-1].startswith("Nobody has won after 2,000 rounds")
