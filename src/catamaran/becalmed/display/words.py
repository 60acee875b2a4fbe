"""Where a yacht sails, as players say it. Spots' names are printed nowhere on a chart."""

from typing import Final

from catamaran.becalmed.courses.course import CALM, WHALES, WIND, Course, Special
from catamaran.becalmed.courses.routes import Route
from catamaran.core.text import listed

_LANDINGS: Final[dict[Special | None, str]] = {
    None: "",
    WHALES: ", among the whales",
    CALM: ", into the calm",
    WIND: ", catching the wind",
}


def passage(course: Course, route: Route, lane: str = "") -> str:
    """``4 ahead, into the calm``, ``2 astern in the red lane``, ``home``"""
    if route[-1] in course.berths:
        return "home"
    heading = "ahead" if course.routes.is_ahead(route) else "astern"
    way = f"{len(route) - 1} {heading} {lane}".rstrip()
    return way + _LANDINGS[course.specials.get(route[-1])]


def lane_of(course: Course, spot: str) -> str:
    """``in the red lane``, ``to the red and green crossing``, ``in a channel``"""
    match [colour for colour, lane in course.lanes.items() if spot in lane]:
        case []:
            return "in a channel"
        case [colour]:
            return f"in the {colour} lane"
        case colours:
            return f"to the {listed(colours)} crossing"
