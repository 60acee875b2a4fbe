"""Becalmed's part of the conformance test: its moves, and what no move may break."""

from collections import Counter


def vocabulary(state):
    course = state.options.course
    spots = set(course.spots) - course.berths  # a berth's name is another word for the finish
    return ["roll", "stay", *(f"die {n}" for n in range(7)), *(f"sail {s}" for s in sorted(spots))]


def invariant(before, after):
    """Yachts are conserved, and each goes only where its own roll takes it."""
    options = after.options
    fleet = [(colour, number % options.players) for number, colour in enumerate(options.colours)]
    assert [(yacht.colour, yacht.seat) for yacht in after.yachts] == fleet, "the fleet changed"

    for was, now in zip(before.yachts, after.yachts, strict=True):
        if was.spot != now.spot:
            assert was.spot != "finish", "a yacht left the finish"
            assert was == before.yacht, "a yacht moved out of turn"
            assert before.phase in ("sail", "freed"), "a yacht moved with no roll"
            assert now.spot in _reach(before), "a yacht went where its roll does not lead"

    for spot, count in Counter(yacht.spot for yacht in after.yachts).items():
        shareable = spot == "finish" or options.course.specials.get(spot) == "orange"
        assert count == 1 or shareable, "two yachts share a spot"

    assert after.actor is None or after.yacht.spot != "finish", "a yacht at home has a turn"
    home = [yacht.seat for yacht in after.yachts if yacht.spot == "finish"]
    assert list(after.scores) == [home.count(seat) for seat in range(options.players)], "scores"


def _reach(state):
    """Where the roll leads, worked out here so as not to trust the rules' own routes."""
    course = state.options.course
    whales = {yacht.spot for yacht in state.yachts if course.specials.get(yacht.spot) == "white"}
    found = set()
    for links in (course.ahead, course.astern):
        spots = {state.yacht.spot}
        for _ in range(state.die):
            spots = {onward for spot in spots for onward in links[spot]} - whales
            if spots & course.berths:
                found.add("finish")
        found |= spots - course.berths - course.starts
    return found
