"""Positions for a course that gives none: west to east, with spots at least a unit apart."""

from __future__ import annotations

from collections import defaultdict
from statistics import fmean
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from catamaran.becalmed.course import Course

Point = tuple[float, float]

LANE_GAP = 2.0
SPOT_GAP = 1.5


def lay_out(course: Course) -> dict[str, Point]:
    depth = dict.fromkeys(course.spots, 0)
    for spot in reversed(course.finish_first):
        for following in course.ahead[spot]:
            depth[following] = max(depth[following], depth[spot] + 1)
    rows = defaultdict(list)
    for row, lane in enumerate(course.lanes.values()):
        for spot in lane:
            rows[spot].append(row * LANE_GAP)
    columns = defaultdict(list)
    for spot in course.spots:
        columns[depth[spot]].append((fmean(rows[spot] or [0]), spot))
    points = {}
    for column, spots in columns.items():
        y = -SPOT_GAP
        for wanted, spot in sorted(spots):
            y = max(wanted, y + SPOT_GAP)
            points[spot] = (column * SPOT_GAP, y)
    return points
