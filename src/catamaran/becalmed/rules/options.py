"""How a race is set up."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Final, Self

from catamaran.becalmed.courses.checks import read_course
from catamaran.becalmed.courses.course import COLOURS, Colour, Course, InvalidCourse
from catamaran.becalmed.courses.files import BUILT_IN, built_in, built_in_name, find_course
from catamaran.core.contract import Json
from catamaran.core.errors import InvalidOptions
from catamaran.core.options import Flag, one_of, read_number, refuse_unknown, switch, whole_number

RED_GREEN: Final = "red-green"
TWO_EACH: Final = "two-each"
FLEETS_FOR_TWO: Final[Mapping[str, tuple[Colour, ...]]] = {
    RED_GREEN: ("red", "green"),
    "blue-yellow": ("blue", "yellow"),
    TWO_EACH: COLOURS,
}
DEFAULT_COURSE: Final = "atlantic"
FEWEST_PLAYERS, MOST_PLAYERS = 2, 4
HOUSE_RULES: Final = {
    "nought_rolls_again": "House rule: a 0 frees a held yacht, and it rolls again at once.",
    "one_whale_pod": "House rule: no yacht lands on white while another is on any white spot.",
    "both_must_finish": "House rule for two-each: a player needs both yachts home.",
}


@dataclass(frozen=True, slots=True)
class Options:
    players: int
    yachts: str
    course: Course
    nought_rolls_again: bool
    one_whale_pod: bool
    both_must_finish: bool

    @property
    def colours(self) -> tuple[Colour, ...]:
        """The yachts in play, in the order of their turns."""
        if self.players == FEWEST_PLAYERS:
            return FLEETS_FOR_TWO[self.yachts]
        return COLOURS[: self.players]

    @property
    def needed_home(self) -> int:
        """How many of a player's yachts must finish."""
        return 2 if self.both_must_finish else 1

    @classmethod
    def from_json(cls, given: Mapping[str, Any]) -> Self:
        refuse_unknown(given, [option.name for option in fields(cls)], "Becalmed")
        players = given.get("players", FEWEST_PLAYERS)
        yachts = given.get("yachts", RED_GREEN)
        options = cls(
            players=whole_number("players", players, FEWEST_PLAYERS, MOST_PLAYERS),
            yachts=one_of("yachts", yachts, "a choice of yachts", FLEETS_FOR_TWO),
            course=_course(given.get("course", DEFAULT_COURSE)),
            **{rule: switch(rule, given.get(rule, False)) for rule in HOUSE_RULES},
        )
        options._refuse_clashes()
        return options

    def to_json(self) -> Json:
        return {
            "players": self.players,
            "yachts": self.yachts,
            "course": built_in_name(self.course) or self.course.to_json(),
            **{rule: getattr(self, rule) for rule in HOUSE_RULES},
        }

    def _refuse_clashes(self) -> None:
        if self.players > FEWEST_PLAYERS and self.yachts != RED_GREEN:
            raise InvalidOptions(
                f'yachts: "{self.yachts}" is for two players; {self.players} sail one each'
            )
        if self.both_must_finish and self.yachts != TWO_EACH:
            raise InvalidOptions(f'both_must_finish: this rule needs yachts to be "{TWO_EACH}"')
        for colour in self.colours:
            if colour not in self.course.lanes:
                raise InvalidCourse(f"course: {colour} is in play, but has no lane")


def _course(given: object) -> Course:
    if isinstance(given, Course):
        return given
    if isinstance(given, str):
        return built_in(one_of("course", given, "a built-in course", BUILT_IN))
    try:
        return read_course(given)
    except InvalidCourse as error:
        raise InvalidCourse(f"course: {error}", error.spot) from None


def _read_course_flag(typed: str) -> object:
    return find_course(typed).to_json()


FLAGS: Final = (
    Flag("players", "How many race: 2 to 4.", read_number),
    Flag("yachts", f"For two players: {', '.join(FLEETS_FOR_TWO)}.", str),
    Flag("course", f"A course's TOML file, or one of {', '.join(BUILT_IN)}.", _read_course_flag),
    *(Flag(rule, meaning) for rule, meaning in HOUSE_RULES.items()),
)
