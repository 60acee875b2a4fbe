"""Where everything goes on the sea chart of a course, whatever its size or shape."""

from functools import lru_cache

from catamaran.becalmed.courses.course import Course
from catamaran.becalmed.courses.files import built_in_name
from catamaran.becalmed.display.chart.made_up_sea import made_up_chart
from catamaran.becalmed.display.chart.real_sea import real_chart
from catamaran.becalmed.display.chart.shapes import Chart

__all__ = ["Chart", "chart_of"]


@lru_cache(maxsize=16)
def chart_of(course: Course) -> Chart:
    """A built-in course lies on its real sea. Any other has a sea made up to suit it."""
    name = built_in_name(course)
    return real_chart(course, name) if name else made_up_chart(course)
