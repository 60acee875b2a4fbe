"""Becalmed's courses for the page: the built-in ones, people's files, and the chart of any."""

import asyncio
import gzip
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter
from typing_extensions import TypedDict

from catamaran.becalmed.courses.checks import read_course
from catamaran.becalmed.courses.course import Course
from catamaran.becalmed.courses.files import BUILT_IN, built_in, parse_course
from catamaran.becalmed.display.chart import Chart, chart_of
from catamaran.core.files import LARGEST_FILE
from catamaran.core.options import one_of
from catamaran.server.http.feature import Feature
from catamaran.server.http.schemas.bodies import UPLOAD, Body

_CHART = TypeAdapter(Chart)

router = APIRouter(prefix="/ui/becalmed", tags=["page"])
feature = Feature(router, body_limits={"/ui/becalmed/course-file": LARGEST_FILE})


class CourseBody(Body):
    course: str | dict[str, Any]
    """As the game's option: a built-in course's name, or a whole course."""

    def read(self) -> Course:
        if isinstance(self.course, str):
            return built_in(one_of("course", self.course, "a built-in course", BUILT_IN))
        return read_course(self.course)


class BuiltInCourse(TypedDict):
    name: str
    title: str
    shortest: int
    """The fewest spots from a start to a berth."""


@router.get("/courses")
async def list_courses() -> list[BuiltInCourse]:
    return [_summary(name, built_in(name)) for name in BUILT_IN]


def _summary(name: str, course: Course) -> BuiltInCourse:
    shortest = min(course.to_go[start] for start in course.starts)
    return {"name": name, "title": course.title, "shortest": shortest}


# The limits on a course keep these under a second. In a thread, they wait behind no long job.
@router.post("/chart", response_model=Chart)
async def draw_chart(body: CourseBody, request: Request) -> Response:
    chart = await asyncio.to_thread(lambda: _CHART.dump_json(chart_of(body.read())))
    # Many charts are too small for the app to compress, yet shrink to a fifth.
    headers = {}
    if "gzip" in request.headers.get("accept-encoding", ""):
        chart, headers["Content-Encoding"] = gzip.compress(chart, compresslevel=6), "gzip"
    return Response(chart, headers=headers, media_type="application/json")


@router.post("/course-file", openapi_extra=UPLOAD)
async def read_course_file(request: Request) -> dict[str, Any]:
    course = await asyncio.to_thread(parse_course, await request.body())
    return course.to_json()
