"""Where spots lie. A course that does not say is laid out west to east, a unit apart or more."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, product
from statistics import fmean

from catamaran.becalmed.courses.course import Colour, Course, Path, Point

LANE_GAP = 6.0
SPOT_GAP = 1.5
LEAST_GAP = 1.0
CHANNEL_BOW = 2.0


@lru_cache(maxsize=16)
def positions_of(course: Course) -> Mapping[str, Point]:
    """Each spot's x and y, with y growing southwards: as given, or laid out automatically."""
    if course.given_positions:
        return dict(course.given_positions)
    xs = _spot_xs(course)
    ys = _lane_ys(course, xs)
    for channel in course.channels:
        for stretch in _stretches(channel, ends=set(ys)):
            # A channel that comes back to its own lane must bow out, or it would lie under it.
            level = abs(ys[stretch[0]] - ys[stretch[-1]]) < CHANNEL_BOW
            ys |= _arc(stretch, xs, ys, bow=CHANNEL_BOW if level else 0)
    return _kept_apart({spot: (xs[spot], ys[spot]) for spot in course.spots})


def _spot_xs(course: Course) -> dict[str, float]:
    """A fork's x is its longest distance from a start. Other spots are spread between forks."""
    depth = dict.fromkeys(course.spots, 0)
    arrivals = dict.fromkeys(course.spots, 0)
    for spot in reversed(course.finish_first):
        for following in course.ahead[spot]:
            depth[following] = max(depth[following], depth[spot] + 1)
            arrivals[following] += 1
    depth |= dict.fromkeys(course.berths, max(depth.values()))
    xs = {spot: steps * SPOT_GAP for spot, steps in depth.items()}
    forks = {spot for spot in xs if (arrivals[spot], len(course.ahead[spot])) != (1, 1)}
    for path in course.paths:
        for stretch in _stretches(path, ends=forks):
            west, east = xs[stretch[0]], xs[stretch[-1]]
            for step, spot in enumerate(stretch):
                xs[spot] = west + (east - west) * step / (len(stretch) - 1)
    return xs


def _lane_ys(course: Course, xs: Mapping[str, float]) -> dict[str, float]:
    """Lanes keep to rows, and may change rows where they meet."""
    lanes_at: defaultdict[str, list[Colour]] = defaultdict(list)
    for colour, lane in course.lanes.items():
        for spot in lane:
            lanes_at[spot].append(colour)
    junctions = {spot for spot, lanes in lanes_at.items() if len(lanes) > 1}
    junctions |= course.starts | course.berths
    onward = {
        (colour, stretch[0]): stretch
        for colour, lane in course.lanes.items()
        for stretch in _stretches(lane, ends=junctions)
    }

    rows = {colour: number * LANE_GAP for number, colour in enumerate(course.lanes)}
    ys: dict[str, float] = {}
    runs: list[tuple[Path, float]] = []
    for junction in sorted(junctions, key=lambda spot: (xs[spot], spot)):
        meeting = sorted(lanes_at[junction], key=rows.__getitem__)
        ys[junction] = fmean(rows[colour] for colour in meeting)
        if junction in course.berths:
            continue
        # Each leaves on the side of the lanes that it meets next; given no reason, they cross.
        bound_for = {}
        for colour in meeting:
            met_next = lanes_at[onward[colour, junction][-1]]
            their_rows = [rows[other] for other in met_next if other not in meeting]
            bound_for[colour] = fmean(their_rows or [ys[junction]])
        leaving = sorted(meeting, key=lambda colour: (bound_for[colour], -rows[colour]))
        rows |= dict(zip(leaving, [rows[colour] for colour in meeting], strict=True))
        runs += [(onward[colour, junction], rows[colour]) for colour in meeting]

    for stretch, row in runs:
        ys |= _arc(stretch, xs, ys, bow=row - (ys[stretch[0]] + ys[stretch[-1]]) / 2)
    return ys


def _stretches(path: Path, ends: Collection[str]) -> Iterator[Path]:
    """The path, cut at each of those spots."""
    cuts = [0, *(at for at in range(1, len(path) - 1) if path[at] in ends), len(path) - 1]
    return (path[first : last + 1] for first, last in pairwise(cuts))


def _arc(
    stretch: Sequence[str], xs: Mapping[str, float], ys: Mapping[str, float], bow: float
) -> dict[str, float]:
    """The y of each spot between the stretch's ends, bowing southwards by that much midway."""
    first, *between, last = stretch
    shares = {spot: (xs[spot] - xs[first]) / (xs[last] - xs[first]) for spot in between}
    return {
        spot: ys[first] + (ys[last] - ys[first]) * share + bow * math.sin(math.pi * share)
        for spot, share in shares.items()
    }


def _kept_apart(wanted: Mapping[str, Point]) -> dict[str, Point]:
    """A spot that would crowd an earlier one drifts south until it has room."""
    squares: defaultdict[tuple[int, int], list[Point]] = defaultdict(list)

    def is_crowded(x: float, y: float) -> bool:
        column, row = math.floor(x), math.floor(y)
        around = product(range(column - 1, column + 2), range(row - 1, row + 2))
        return any(math.dist((x, y), near) < LEAST_GAP for at in around for near in squares[at])

    points: dict[str, Point] = {}
    drifted: dict[Point, float] = {}  # so that a thousand spots in one place need no thousand steps
    for spot, point in wanted.items():
        x, y = round(point[0], 2), drifted.get(point, round(point[1], 2))
        while is_crowded(x, y):
            y = round(y + LEAST_GAP / 2, 2)
        points[spot], drifted[point] = (x, y), y
        squares[math.floor(x), math.floor(y)].append((x, y))
    return points
