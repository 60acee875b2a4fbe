from random import Random

import pytest

from catamaran.arena.results.statistics import RISK, BettingTest, Sample, student_t


def sample_of(values):
    sample = Sample()
    for value in values:
        sample.add(value)
    return sample


def covers(interval, truth):
    return interval[0] <= truth <= interval[1]


@pytest.mark.parametrize(
    ("freedom", "value"), [(1, 12.706), (4, 2.776), (5, 2.571), (10, 2.228), (120, 1.980)]
)
def test_students_t_agrees_with_the_printed_tables(freedom, value):
    assert student_t(freedom) == pytest.approx(value, abs=0.003)


def test_the_interval_of_a_mean_is_students():
    assert sample_of([2, 4, 6]).interval() == pytest.approx((-0.968, 8.968), abs=0.001)


@pytest.mark.parametrize(
    ("wins", "trials", "wilsons"), [(10, 10, (0.7225, 1)), (81, 263, (0.2553, 0.3662))]
)
def test_for_plain_wins_and_losses_a_shares_interval_is_wilsons(wins, trials, wilsons):
    sample = sample_of([1] * wins + [0] * (trials - wins))
    assert sample.share_interval() == pytest.approx(wilsons, abs=0.0001)


def test_deals_that_all_split_narrow_the_interval_but_never_close_it():
    low, high = sample_of([0.5] * 50).share_interval()
    assert sample_of([0, 1] * 25).share_interval()[0] < low < 0.5 < high


@pytest.mark.parametrize("deals", [5, 30, 200])
@pytest.mark.parametrize("weights", [(1, 2, 1), (1, 18, 1), (1, 3, 16)])
def test_a_shares_interval_covers_the_truth_nineteen_times_in_twenty(deals, weights):
    rng, truth = Random(1), (weights[1] / 2 + weights[2]) / sum(weights)
    runs = [sample_of(rng.choices((0, 0.5, 1), weights, k=deals)) for _ in range(600)]
    assert sum(covers(run.share_interval(), truth) for run in runs) / len(runs) > 0.93


def verdicts(weights, runs, deals):
    rng = Random(1)
    for _ in range(runs):
        test = BettingTest(RISK)
        for lead in rng.choices((-1, 0, 1), weights, k=deals):
            test.add(lead)
        yield test.verdict


def test_equals_are_seldom_told_apart_however_often_one_looks():
    assert sum(map(abs, verdicts((1, 1, 1), runs=300, deals=500))) / 300 <= RISK


def test_a_real_difference_is_settled_the_right_way_round():
    assert set(verdicts((1, 2, 2), runs=30, deals=500)) == {1}
    assert set(verdicts((2, 2, 1), runs=30, deals=500)) == {-1}
