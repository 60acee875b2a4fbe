"""A bot in ten lines. Rate it: catamaran arena calico examples/greedy.py:Greedy random"""


class Greedy:
    def choose(self, view, rng):
        """The move that leaves my score highest, or any of them if several do."""
        state = view.sample(rng)
        scores = {move: state.play(move).scores[view.seat] for move in view.moves()}
        best = max(scores.values())
        return rng.choice([move for move in scores if scores[move] == best])
