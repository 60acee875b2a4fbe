"""Splitting a move's loss over the sources of points."""

from catamaran.calico.coach.outcomes import BUTTONS, Outcomes
from catamaran.calico.rules.grid import GOAL_SPACES
from catamaran.calico.rules.scenarios import Condition
from catamaran.calico.rules.state import View


def costs(played: Outcomes, best: Outcomes, loss: float) -> dict[str, float]:
    """By source, what the move gives up; negative where it gains. They sum to the loss."""
    with_best, with_played = best.forecast.points, played.forecast.points
    found = {source: with_best[source] - with_played[source] for source in with_best}
    # The rest is a scenario's bonus, or the little by which the search and the play-outs differ.
    rest = loss - sum(found.values())
    blamed = sources(best.view, condition_hurt(played, best))
    shares = {source: max(found[source], 0) for source in blamed}
    whole = sum(shares.values())
    for source, share in shares.items():
        found[source] += rest * (share / whole if whole else 1 / len(shares))
    return found


def condition_hurt(played: Outcomes, best: Outcomes) -> Condition | None:
    """The scenario's condition whose chance falls the most, if any falls."""
    falls = {each: best.chance_of(each) - played.chance_of(each) for each in best.conditions}
    return max((each for each in falls if falls[each] > 0), key=falls.__getitem__, default=None)


def sources(view: View, condition: Condition | None = None) -> list[str]:
    """Those that count towards a condition; without one, all."""
    goals, cats = [*map(str, GOAL_SPACES)], [card.cat.name for card in view.cats]
    by_kind = {"goals": goals, "cats": cats, "buttons": [BUTTONS], None: [*goals, *cats, BUTTONS]}
    return by_kind[condition.source if condition else None]
