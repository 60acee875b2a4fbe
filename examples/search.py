"""A bot that looks ahead. Rate it: catamaran arena calico "examples/search.py:Search(depth=3)"

A bot is not shown the other hands, so it cannot play moves on the real state. `view.sample`
makes up a state that fits all that it has been shown, and on that it can play whatever it likes.
"""


class Search:
    def __init__(self, depth=3, samples=1):
        self.depth = depth  # my own moves: in Calico, three are a place, a take and a place
        self.samples = samples

    def choose(self, view, rng):
        worlds = [view.sample(rng) for _ in range(self.samples)]

        def promise(move):
            after = [world.play(move) for world in worlds]
            later = sum(best_score(state, view.seat, self.depth - 1, rng) for state in after)
            return later, after[0].scores[view.seat], rng.random()  # of equals, score the sooner

        return max(view.moves(), key=promise)


def best_score(state, seat, depth, rng):
    """The most that the seat can have after so many more moves, if the others play at random."""
    while depth and state.actor not in (seat, None):
        odds = state.chances() or dict.fromkeys(state.moves(), 1)
        state = state.play(rng.choices(list(odds), odds.values())[0])
    if not depth or state.actor is None:
        return state.scores[seat]
    return max(best_score(state.play(move), seat, depth - 1, rng) for move in state.moves())
