"""Yachts, and how they get in each other's way."""

from typing import Literal, NamedTuple

from catamaran.becalmed.courses.course import CALM, WHALES, Colour, Course
from catamaran.becalmed.courses.routes import FINISH, Route, Sail
from catamaran.becalmed.rules.options import Options

Condition = Literal["free", "held", "becalmed"]


class Yacht(NamedTuple):
    colour: Colour
    seat: int
    spot: str
    """``"finish"`` once it is home."""
    condition: Condition = "free"
    """Held by whales until it rolls 0 or 6, or becalmed until it has missed a turn."""

    @property
    def is_home(self) -> bool:
        return self.spot == FINISH

    def freed(self) -> "Yacht":
        return Yacht(self.colour, self.seat, self.spot)


Fleet = tuple[Yacht, ...]


def walls(course: Course, fleet: Fleet, yacht: Yacht) -> tuple[str, ...]:
    """Nobody passes another yacht on a white spot, held or not."""
    return tuple(
        other.spot
        for other in fleet
        if other is not yacht and course.specials.get(other.spot) == WHALES
    )


def legal_sails(options: Options, fleet: Fleet, yacht: Yacht, roll: int) -> tuple[Sail, ...]:
    specials = options.course.specials
    impassable: tuple[str, ...] = ()  # as walls() gives, but in the same pass, for speed
    taken = []
    for other in fleet:
        if other is not yacht:
            special = specials.get(other.spot)
            if special == WHALES:
                impassable += (other.spot,)
            elif special != CALM and other.spot != FINISH:  # any number may share those
                taken.append(other.spot)
    sails = options.course.routes.sails(yacht.spot, roll, impassable)
    if impassable and options.one_whale_pod:
        taken += [sail.spot for sail in sails if specials.get(sail.spot) == WHALES]
    for sail in sails:  # nothing is in the way of most rolls, and then no tuple need be built
        if sail.spot in taken:
            closed = set(taken)
            return tuple(sail for sail in sails if sail.spot not in closed)
    return sails


def routes(course: Course, fleet: Fleet, yacht: Yacht, roll: int) -> dict[str, Route]:
    """A way to each spot that the roll reaches, whether or not the yacht may land there."""
    return course.routes.find(yacht.spot, roll, walls(course, fleet, yacht))


def yachts_home(options: Options, yachts: Fleet) -> tuple[int, ...]:
    home = [yacht.seat for yacht in yachts if yacht.is_home]
    return tuple(home.count(seat) for seat in range(options.players))


def finishers(options: Options, yachts: Fleet) -> tuple[int, ...]:
    """The seats that have enough yachts home."""
    for yacht in yachts:  # asked after every round, when mostly nobody is home
        if yacht.spot == FINISH:
            home = yachts_home(options, yachts)
            return tuple(seat for seat, count in enumerate(home) if count >= options.needed_home)
    return ()
