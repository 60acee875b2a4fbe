"""How near one colour is to its next button, or one pattern to its next cat.

Each planner takes the kind's ``own`` patches outside scored areas, the ``free`` cells that it may
use, and its ``room``: how many more of it each goal's ring can take.
"""

from typing import NamedTuple

from catamaran.calico.engine.rules import components
from catamaran.calico.engine.rules.bitboards import area_of, beside, beside_two, first
from catamaran.calico.engine.rules.components import GOAL_SPACES, RINGS
from catamaran.core.jit.compiled import inline, inner
from catamaran.core.jit.stack import count

Room = tuple[int, int, int]

OUT_OF_REACH = 7
ANY_ROOM = (6, 6, 6)
_ALL_RINGS = int(RINGS[0] | RINGS[1] | RINGS[2])


class Plan(NamedTuple):
    need: int  # patches, by the shortest ways
    ways: int  # how many of those there are
    route: int  # the cells of one of them
    next: int  # cells that advance any of them
    later: int  # cells that advance a way that is one patch longer


NO_PLAN = Plan(OUT_OF_REACH, 0, 0, 0, 0)


@inline
def _with_way(plan: Plan, route: int, cells: int) -> Plan:
    need = count(route)
    if need < plan.need:
        return Plan(need, 1, route, cells, plan.next if need + 1 == plan.need else 0)
    tied, close = need == plan.need, need == plan.need + 1
    return Plan(
        plan.need,
        plan.ways + tied,
        plan.route,
        plan.next | cells * tied,
        plan.later | cells * close,
    )


@inline
def fits(cells: int, room: Room) -> bool:
    return (
        (count(cells & RINGS[0]) <= room[0])
        & (count(cells & RINGS[1]) <= room[1])
        & (count(cells & RINGS[2]) <= room[2])
    )


@inline
def _rings_with(room: Room, at_most: int, after: int) -> int:
    """The rings that have at most so much room, after some cells are filled."""
    cells = 0
    for ring in range(GOAL_SPACES):
        cells |= RINGS[ring] * (room[ring] - count(after & RINGS[ring]) <= at_most)
    return cells


@inner
def plan_cat(cat: int, own: int, free: int, room: Room) -> Plan:
    if components.SHAPES_FROM[cat] < components.SHAPES_FROM[cat + 1]:
        return _plan_shape(cat, own, free, room)
    if components.CAT_SIZE[cat] == 3:
        return plan_three(own, free, room)
    return _plan_group(components.CAT_SIZE[cat], own, free, room)


@inner
def plan_three(own: int, free: int, room: Room) -> Plan:
    """Any three that connect: a button, or the smallest cat."""
    free &= ~_rings_with(room, 0, 0)
    roomy = free & ~_rings_with(room, 1, 0)
    ready = free & (beside_two(own) | beside(own & beside(own)))
    near = free & beside(own)
    started = near & beside(roomy) | near & roomy & beside(free)
    started |= roomy & beside(near) | free & beside(near & roomy)
    if ready:
        return Plan(1, count(ready), first(ready), ready, started & near)
    if started:
        start = first(started & near)
        route = start | first(started & beside(start))
        return Plan(2, count(started & near), route, started & near, started)
    middles = free & beside_two(free)
    return Plan(3, 0, 0, 0, middles) if middles else NO_PLAN


@inline
def _plan_shape(cat: int, own: int, free: int, room: Room) -> Plan:
    blocked = ~(own | free & ~_rings_with(room, 0, 0))
    plan = NO_PLAN
    for shape in range(components.SHAPES_FROM[cat], components.SHAPES_FROM[cat + 1]):
        missing = components.SHAPES[shape] & ~own
        if not missing & blocked and fits(missing, room):
            plan = _with_way(plan, missing, missing)
    return plan


@inline
def _plan_group(size: int, own: int, free: int, room: Room) -> Plan:
    free &= ~_rings_with(room, 0, 0)
    plan = NO_PLAN
    waiting = own & beside(free)
    while waiting:
        start = area_of(first(waiting), own)
        waiting &= ~start
        route = _grow(start, size, own, free, room)
        if route:
            joins_others = count(start | route) < size
            plan = _with_way(plan, route, route if joins_others else beside(start) & free)
    return plan


@inline
def _grow(area: int, size: int, own: int, free: int, room: Room) -> int:
    """The cells that grow an area to its size, heading for others of its kind; none if it can't."""
    route = 0
    while count(area) < size:
        edge = beside(area) & free
        if not edge:
            return 0
        bridges = beside(own & ~area) & free
        if edge & bridges:
            area = _best_bridge(area, edge & bridges, own)
        else:
            area |= first(edge & beside(bridges) or edge & ~_ALL_RINGS or edge)
        route |= area & free
        free &= ~area & ~_rings_with(room, 0, route)
    return route


@inline
def _best_bridge(area: int, bridges: int, own: int) -> int:
    best = area
    while bridges:
        joined = area_of(area | first(bridges), own)
        best = joined if count(joined) > count(best) else best
        bridges ^= first(bridges)
    return best
