from functools import cache

import pytest

import catamaran
from catamaran.calico import forecast

pytestmark = pytest.mark.slow

GOALS = ["d3", "e4", "c5"]


@cache
def played(players=2, **options):
    return catamaran.play("calico", ["medium"] * players, seed=3, **options)


def late_view(record, spaces=5):
    states = (each for each, move, _ in record.steps() if each.actor == 0 and move.verb == "place")
    return next(each for each in states if len(each.quilts[0].spaces) == spaces).view(0)


def test_the_points_sum_to_the_total_at_every_moment_on_turn_or_off():
    record = played()
    for ply in (3, 5, 9, *range(len(record.moves) - 12, len(record.moves) + 1)):
        view = record.until(ply).state.view(0)
        found, cats = forecast(view), [card.cat.name for card in view.cats]
        assert list(found.points) == [*GOALS, *cats, "buttons"]
        assert list(found.chances) == [*GOALS, *cats, "rainbow"]
        assert sum(found.points.values()) == pytest.approx(found.total)
        assert found.total >= view.scores[0]
        assert all(0 <= chance <= 1 for chance in found.chances.values())


def test_a_finished_quilt_is_forecast_as_it_is():
    end = played().state
    quilt, found = end.quilts[1], forecast(end.view(1))
    assert found.total == quilt.score
    assert found.points["buttons"] == quilt.sources.buttons
    assert found.chances["rainbow"] == quilt.has_rainbow
    for space, goal in quilt.goal_tiles:
        assert found.points[str(space)] == goal.points(quilt.ring(space))
        assert found.chances[str(space)] == bool(goal.points(quilt.ring(space)))
    for cat, _ in end.cats:
        assert found.points[cat.name] == cat.points * [each.cat for each in quilt.cats].count(cat)


def test_the_total_is_the_worth_of_the_move_or_else_of_the_best():
    view = late_view(played(), spaces=9)
    best, *_, worst = catamaran.evaluate(view)
    assert forecast(view).total == pytest.approx(best.worth, abs=0.01)
    assert forecast(view, str(worst.move)).total == pytest.approx(worst.worth, abs=0.01)
    assert best.worth > worst.worth + 1


def test_only_a_scenario_has_a_chance_of_passing():
    record = played(players=1, scenario=2)
    assert 0 <= forecast(late_view(record)).chances["pass"] <= 1
    assert forecast(record.state.view(0)).chances["pass"] == len(record.state.winners)


def test_the_family_games_goal_spaces_bring_nothing():
    found = forecast(late_view(played(goals="none")))
    assert {found.points[space] for space in GOALS} == {0}


def test_changing_a_forecast_does_not_change_the_next():
    view = late_view(played())
    forecast(view).points.clear()
    assert forecast(view).points


def test_what_cannot_be_forecast_is_refused_with_the_cause():
    view, start = late_view(played()), catamaran.new("calico")
    for arguments, cause in (
        ([played().state], "a seat's view of Calico"),
        ([catamaran.new("becalmed").view(0)], "a seat's view of Calico"),
        ([played().state.view(None)], "a spectator"),
        ([start.view(0)], "until the cats are drawn"),
        ([played().state.view(0), "take 1"], "not this seat's turn"),
        ([view, "take 1"], "placed first"),
        ([view, 3], "not a move"),
    ):
        with pytest.raises(catamaran.BadInput, match=cause):
            forecast(*arguments)
