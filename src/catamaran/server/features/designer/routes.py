"""The course designer's questions: is this a course, is it fair, and how is it written down."""

import asyncio
import re
from collections.abc import Mapping

from fastapi import APIRouter
from typing_extensions import TypedDict

from catamaran.becalmed.coach.seat_balance import fullest_options, measure
from catamaran.becalmed.courses.course import Colour, Course, InvalidCourse, Point, Special
from catamaran.becalmed.courses.files import to_toml
from catamaran.becalmed.courses.positions import positions_of
from catamaran.becalmed.display.chart import chart_of
from catamaran.becalmed.display.chart.geometry import Box
from catamaran.server.features.courses.routes import CourseBody
from catamaran.server.http.dependencies import MAKES_A_TABLE, Server
from catamaran.server.http.feature import Feature

router = APIRouter(prefix="/ui/becalmed", tags=["page"])
feature = Feature(router)

LONGEST_TRIAL = 180
"""Seconds. A trial takes one or two, but the first ever has to compile the races."""

_PLACE_IN_A_FILE = re.compile(r"^[a-z.]+( \d+)?: ")


class CourseProblem(TypedDict):
    spot: str | None
    cause: str


class YachtShare(TypedDict):
    colour: Colour
    share: float


class CourseFairness(TypedDict):
    verdict: str
    fair: bool
    shares: list[YachtShare]
    margin: float
    draws: float
    rounds: float
    races: int


class DraftSpot(TypedDict):
    name: str
    x: float
    y: float
    special: Special | None


class DraftPath(TypedDict):
    colour: Colour | None
    """None for a channel."""
    spots: list[str]


class CourseDraft(TypedDict):
    name: str
    spots: list[DraftSpot]
    paths: list[DraftPath]


@router.post("/problems")
async def find_problems(body: CourseBody) -> list[CourseProblem]:
    """The first, if there is one. A draft is expected to have them, so they are no error."""
    try:
        await asyncio.to_thread(body.read)
    except InvalidCourse as error:
        return [{"spot": error.spot, "cause": _PLACE_IN_A_FILE.sub("", str(error))}]
    return []


@router.post("/fairness", dependencies=[MAKES_A_TABLE])
async def measure_fairness(body: CourseBody, server: Server) -> CourseFairness:
    options = fullest_options(await asyncio.to_thread(body.read))
    balance = await server.pool.run(measure, options, seconds=LONGEST_TRIAL)
    return {
        "verdict": balance.in_words,
        "fair": balance.is_fair,
        "shares": [
            {"colour": colour, "share": share}
            for colour, share in zip(balance.yachts, balance.shares, strict=True)
        ],
        "margin": balance.margin,
        "draws": balance.draws,
        "rounds": balance.rounds,
        "races": balance.races,
    }


@router.post("/toml")
async def write_toml(body: CourseBody) -> str:
    return await asyncio.to_thread(lambda: to_toml(body.read()))


@router.post("/draft")
async def open_draft(body: CourseBody) -> CourseDraft:
    return await asyncio.to_thread(lambda: _draft(body.read()))


def _draft(course: Course) -> CourseDraft:
    lanes: list[DraftPath] = [
        {"colour": colour, "spots": list(lane)} for colour, lane in course.lanes.items()
    ]
    channels: list[DraftPath] = [{"colour": None, "spots": list(path)} for path in course.channels]
    return {
        "name": course.name or "",
        "spots": [
            {"name": spot, "x": x, "y": y, "special": course.specials.get(spot)}
            for spot, (x, y) in _workable_positions(course).items()
        ],
        "paths": lanes + channels,
    }


def _workable_positions(course: Course) -> Mapping[str, Point]:
    """The course's own, if they are near the scale of the art, as the designer's files are."""
    charted = {spot.name: (spot.x, spot.y) for spot in chart_of(course).spots}
    near_enough = _extent(charted) / 2 <= _extent(positions_of(course)) <= _extent(charted) * 4
    return positions_of(course) if near_enough else charted


def _extent(positions: Mapping[str, Point]) -> float:
    return abs(Box.around(complex(*point) for point in positions.values()).size)
