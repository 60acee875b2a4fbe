"""Becalmed's part of the conformance test: its moves, and what no move may break."""


def vocabulary(state):
    course = state.options.course
    spots = set(course.spots) - course.berths  # a berth's name is another word for the finish
    return ["roll", "stay", *(f"die {n}" for n in range(7)), *(f"sail {s}" for s in sorted(spots))]


def invariant(before, after):
    home = sum(after.scores)
    assert 0 <= home <= (4 if after.options.yachts == "two-each" else after.options.players)
