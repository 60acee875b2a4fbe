import pytest
from openskill.models import BradleyTerryFull

from catamaran.arena.referee import Forfeit, Outcome
from catamaran.arena.results.standings import Standings
from catamaran.core.bot_runner import Timing
from tests.support.arena import schedule_for

FORFEIT = Forfeit(0, 9, "error", "raised", "")


def results_of(bots, players, *games):
    """Each game is its scores and winners by seat, and perhaps a forfeit."""
    schedule = schedule_for("calico", ["random"] * bots, {"players": players})
    standings = Standings(schedule)
    for number, (scores, winners, *forfeit) in enumerate(games):
        timings = tuple(Timing(2, 3.0 + bot, 2.0 + bot) for bot in schedule.fixture(number).bots)
        standings.add(Outcome(*schedule.fixture(number), scores, winners, timings, *forfeit))
    return standings.to_json()


def column(results, key):
    return [bot[key] for bot in results["bots"]]


def test_results_follow_a_bot_from_seat_to_seat_and_split_a_shared_win():
    results = results_of(2, 2, ((30, 50), (1,)), ((40, 40), (0, 1)))
    assert column(results, "share") == [0.25, 0.75]
    assert column(results, "mean") == [35, 45]
    assert results["timing"][1] == {"moves": 4, "mean_seconds": 2.0, "longest_seconds": 3.0}
    assert results["differences"] == [
        {"ahead": 1, "behind": 0, "settled": False, "margin": 10, "margin_interval": None}
    ]


def test_half_a_deal_does_not_count():
    results = results_of(2, 2, ((30, 50), (1,)), ((50, 30), (0,)), ((99, 0), (0,)))
    assert (results["games"], column(results, "share")) == (2, [0, 1])


def test_a_forfeit_is_a_loss_and_no_part_of_a_mean():
    results = results_of(2, 2, ((9, 3), (1,), FORFEIT), ((50, 30), (0,)))
    assert column(results, "forfeits") == [1, 0]
    assert column(results, "share") == [0, 1]
    assert column(results, "mean") == [30, 50]


def test_a_bot_in_two_seats_has_the_wins_of_both():
    results = results_of(2, 4, *[((9, 1, 1, 1), (0,))] * 4)
    assert column(results, "share") == [0.5, 0.5]


def test_ratings_are_openskills_bradley_terry_with_losers_placed_by_score():
    results = results_of(3, 3, ((9, 5, 7), (0,)), ((5, 5, 9), (2,)), ((9, 9, 1), (1,)))
    model = BradleyTerryFull(tau=0)
    teams = [[model.rating()] for _ in range(3)]
    for ranks in ([1, 3, 2], [1, 2, 2], [1, 3, 2]):
        teams = model.rate(teams, ranks)
    expected = [pytest.approx({"mu": each.mu, "sigma": each.sigma}) for (each,) in teams]
    assert column(results, "rating") == expected


def test_bots_that_play_alone_are_told_apart_by_their_scores():
    results = results_of(2, 1, *[((40,), (0,)), ((41,), (0,))] * 12)
    assert column(results, "rating") == [None, None]
    assert [(each["ahead"], each["settled"]) for each in results["differences"]] == [(1, True)]
