"""Where a quilt's points came from."""

from typing import NamedTuple

from catamaran.calico.rules.quilt import BUTTON_POINTS, Quilt


class Sources(NamedTuple):
    goals: int
    cats: int
    buttons: int


def sources(quilt: Quilt) -> Sources:
    return Sources(
        sum(goal.points(quilt.ring(space)) for space, goal in quilt.goal_tiles),
        sum(token.cat.points for token in quilt.cats),
        BUTTON_POINTS * quilt.button_count,
    )
