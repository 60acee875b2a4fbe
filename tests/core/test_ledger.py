import pytest

import catamaran
from catamaran.core.ledger import ledger, read_out


def finished(game, players, **options):
    return catamaran.play(game, ["random"] * players, seed=1, **options).state


def test_the_whole_numbers_of_the_sentence_add_up():
    end = finished("calico", 2)
    score = end.scores[0]
    assert read_out(ledger(score + 59.6, 61.4, -2.4, score), "points", end, 0) == (
        f"Strong play averages {score + 60} points from this start; decisions cost 61, "
        f"luck added 3 and the rivals' play cost 2, which makes {score}."
    )


@pytest.mark.parametrize(
    ("bonus", "said"), [(30, "and 30 for passing."), (-8, "less 8 for conditions missed.")]
)
def test_a_scenarios_bonus_is_told_apart_from_the_score(bonus, said):
    end = finished("calico", 1, scenario=1)
    sentence = read_out(ledger(100, 0, 0, end.scores[0] + bonus), "points", end, 0)
    assert "decisions cost nothing and luck cost" in sentence
    assert sentence.endswith(f": {end.scores[0]} points, {said}")


def test_a_race_is_read_out_in_wins_of_a_hundred():
    assert read_out(ledger(-0.5, 0.1, 0.2, -1), "chances", finished("becalmed", 4), 0) == (
        "Out of 100 races from this start, strong play wins 25; decisions cost 5, "
        "luck cost 30 and the rivals' play added 10, which makes 0: a loss."
    )


def test_a_game_in_progress_has_no_result_yet():
    sentence = read_out(ledger(0, 0, 0, 0.2), "chances", catamaran.new("becalmed"), 0)
    assert sentence.endswith(
        "luck added 10 and the rivals' play made no difference, which leaves 60."
    )
