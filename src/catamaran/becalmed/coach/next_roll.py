"""What lies within one roll of a spot."""

from typing import NamedTuple

from catamaran.becalmed.courses.course import CALM, WHALES, WIND, Course
from catamaran.becalmed.courses.routes import FINISH
from catamaran.becalmed.rules.moves import DICE


class NextRoll(NamedTuple):
    """How many of the die's faces do each thing. Other yachts will have moved, and are ignored."""

    finish: int
    wind: int
    trouble: int
    """Those that lead only to the whales, to a calm or further from home."""


def next_roll(course: Course, spot: str) -> NextRoll:
    if spot == FINISH:
        return NextRoll(0, 0, 0)
    finish = wind = trouble = 0
    for face in (die.face for die in DICE if die.face):
        reached = [sail.spot for sail in course.routes.sails(spot, face, ())]
        onward = [each for each in reached if course.to_go[each] <= course.to_go[spot]]
        specials = set(map(course.specials.get, onward))
        finish += FINISH in onward
        wind += WIND in specials
        trouble += specials <= {WHALES, CALM}
    return NextRoll(finish, wind, trouble)
