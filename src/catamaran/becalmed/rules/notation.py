"""Moves as people type them."""

from typing import Final

from catamaran.becalmed.courses.course import Course
from catamaran.becalmed.courses.routes import FINISH
from catamaran.becalmed.rules.moves import DICE, ROLL, STAY, Sail
from catamaran.becalmed.rules.position import Position
from catamaran.becalmed.rules.refusals import no_such_spot
from catamaran.core.errors import IllegalMove
from catamaran.core.move import Move
from catamaran.core.text import quoted

MOVE_HELP: Final = """\
roll        rolls the die (or just r)
2           sails to the spot marked 2
stay        declines the wind's extra roll
sail r4     sails to a spot by its name in the course's file"""

_WORDS: Final[dict[str, Move]] = {
    **dict.fromkeys(("roll", "r", "roll dice", "roll die", "roll again", "throw"), ROLL),
    **dict.fromkeys(("stay", "s"), STAY),
    **{str(die): die for die in DICE},
}
_VERBS: Final = ("sail", "move", "go")


def read_move(position: Position, text: object) -> Move:
    """The move that was meant, legal or not."""
    if not isinstance(text, str):
        raise IllegalMove(f"{quoted(text)} is not a move")
    if text in position.offered:
        return position.offered[position.offered.index(text)]
    course, words = position.options.course, text.split()
    word = _WORDS.get(" ".join(words).lower())
    if word is not None and word in position.offered:
        return word
    match words:
        case [verb, name] | [verb, "to" | "To" | "TO", name] if verb.lower() in _VERBS:
            if spot := _spot(course, name):
                return Sail(spot)
            raise IllegalMove(no_such_spot(name))
        case [name] if spot := _spot(course, name):
            return Sail(spot)
        case [name] if sail := numbered_sails(position).get(name):
            return sail
        case [verb, _] if verb.lower() == "die" and word is None:
            raise IllegalMove("the die shows 0 to 6")
        case [verb] if verb.lower() in _VERBS:
            raise IllegalMove("say where to, as in sail r4 or sail finish")
    if word is None:
        raise IllegalMove("that is not a move: try roll, stay, or sail and a spot's name")
    return word


def numbered_sails(position: Position) -> dict[str, Sail]:
    """Short cuts to the destinations on offer, leaving out any number that names a spot."""
    sails = (move for move in position.offered if isinstance(move, Sail))
    numbered = {str(number): sail for number, sail in enumerate(sails, start=1)}
    return {key: sail for key, sail in numbered.items() if key not in position.options.course.ahead}


def _spot(course: Course, name: str) -> str | None:
    """Letter case counts only where it tells two spots apart. Any berth is the finish."""
    if name not in course.to_go:
        alike = course.spellings.get(name.casefold(), ())
        if len(alike) != 1:
            return FINISH if name.lower() in (FINISH, "home") else None
        name = alike[0]
    return FINISH if name in course.berths else name
