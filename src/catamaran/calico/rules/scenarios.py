"""The ten scenarios: fixed cats and goals, and conditions to meet."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from catamaran.calico.rules.cats import CATS, Cat
from catamaran.calico.rules.goals import GOALS, Goal
from catamaran.calico.rules.pieces import Colour
from catamaran.calico.rules.quilt import Quilt
from catamaran.core.text import counted


@dataclass(frozen=True, slots=True)
class Condition:
    """Met when a quilt has at least ``needed`` of what ``count`` counts."""

    kind: str
    text: str
    needed: int
    count: Callable[[Quilt], int]
    source: Literal["goals", "cats", "buttons"] | None = None
    """What it counts, unless that is points."""

    def met_by(self, quilt: Quilt) -> bool:
        return self.count(quilt) >= self.needed


@dataclass(frozen=True, slots=True)
class Scenario:
    number: int
    cats: tuple[Cat, ...]
    goals: tuple[Goal, ...]
    conditions: tuple[Condition, ...]

    def passed_by(self, quilt: Quilt) -> bool:
        return all(condition.met_by(quilt) for condition in self.conditions)


def points(needed: int) -> Condition:
    return Condition("score", f"Score {needed} points", needed, lambda quilt: quilt.score)


def goals_met(needed: int) -> Condition:
    text = f"Meet {counted(needed, 'design goal')}"
    return Condition("goals-met", text, needed, lambda quilt: _goals(quilt, ways=1), "goals")


def goals_met_both_ways(needed: int) -> Condition:
    text = f"Meet {counted(needed, 'design goal')} both ways"
    return Condition(
        "goals-met-both-ways", text, needed, lambda quilt: _goals(quilt, ways=2), "goals"
    )


def _goals(quilt: Quilt, ways: int) -> int:
    return sum(goal.ways_met(quilt.ring(space)) >= ways for space, goal in quilt.goal_tiles)


def _cats(quilt: Quilt) -> Counter[Cat]:
    return Counter(token.cat for token in quilt.cats)


def _buttons(quilt: Quilt) -> Counter[Colour]:
    return Counter(button.colour for button in quilt.buttons)


RAINBOW = Condition(
    "rainbow",
    "Earn the rainbow: a button of every colour",
    len(Colour),
    lambda quilt: len(_buttons(quilt)),
    "buttons",
)
FIVE_CATS = Condition("five-cats", "Attract five cats", 5, lambda quilt: len(quilt.cats), "cats")
ONE_OF_EACH_CAT = Condition(
    "one-of-each-cat", "Attract each of the three cats", 3, lambda quilt: len(_cats(quilt)), "cats"
)
THREE_SAME_CAT = Condition(
    "three-same-cat",
    "Attract the same cat three times",
    3,
    lambda quilt: max(_cats(quilt).values(), default=0),
    "cats",
)
THREE_SAME_BUTTON = Condition(
    "three-same-button",
    "Earn three buttons of one colour",
    3,
    lambda quilt: max(_buttons(quilt).values(), default=0),
    "buttons",
)


def _scenario(number: int, cats: str, goals: str, conditions: list[Condition]) -> Scenario:
    return Scenario(
        number,
        tuple(CATS[name] for name in cats.split()),
        tuple(GOALS[name] for name in goals.split()),
        tuple(conditions),
    )


# Each has its cats, its goals and its conditions.
_ALL = {
    1: ("millie tibbit coconut", "all-different aa-bb-cc aaa-bbb", [points(58), RAINBOW]),
    2: ("callie tibbit coconut", "all-different aaa-bbb aaa-bb-c", [points(59), FIVE_CATS]),
    3: (
        "millie rumi coconut",
        "all-different aa-bb-cc aa-bb-c-d",
        [points(60), goals_met(2), ONE_OF_EACH_CAT, RAINBOW],
    ),
    4: (
        "millie tibbit tecolote",
        "all-different aaa-bb-c aa-bb-c-d",
        [points(61), goals_met(3), THREE_SAME_BUTTON],
    ),
    5: (
        "callie coconut cira",
        "all-different aaaa-bb aa-bb-c-d",
        [points(62), goals_met(3), THREE_SAME_CAT],
    ),
    6: (
        "tibbit tecolote almond",
        "aaaa-bb aaa-bbb aa-bb-cc",
        [points(63), goals_met(3), goals_met_both_ways(1), RAINBOW],
    ),
    7: (
        "rumi coconut gwenivere",
        "aaaa-bb aaa-bbb aaa-bb-c",
        [points(64), goals_met(3), goals_met_both_ways(1), FIVE_CATS],
    ),
    8: (
        "millie almond leo",
        "aaaa-bb aaa-bb-c aa-bb-cc",
        [points(66), goals_met(2), goals_met_both_ways(1), ONE_OF_EACH_CAT, RAINBOW],
    ),
    9: (
        "callie cira leo",
        "aaaa-bb aa-bb-cc aa-bb-c-d",
        [points(68), goals_met(3), goals_met_both_ways(2), ONE_OF_EACH_CAT],
    ),
    10: (
        "tibbit tecolote gwenivere",
        "aaa-bbb aaa-bb-c aa-bb-c-d",
        [points(72), goals_met(2), goals_met_both_ways(2), ONE_OF_EACH_CAT, RAINBOW],
    ),
}
SCENARIOS = {number: _scenario(number, *row) for number, row in _ALL.items()}
