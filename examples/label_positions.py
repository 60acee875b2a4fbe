"""Write positions of solo Calico and their values, for pandas.read_csv("positions.csv").

python examples/label_positions.py [GAMES]
"""

import csv
import sys
from pathlib import Path

import catamaran


def row(view):
    """A column for each space, with nothing in an empty one."""
    quilt, best = view.quilts[view.seat], catamaran.evaluate(view)[0]
    return {
        "spaces_left": len(quilt.spaces),
        "board": quilt.board,
        "cats": " ".join("-".join((cat.name, *patterns)) for cat, patterns in view.cats),
        "goals": " ".join(goal.name for goal in quilt.goals),
        **{str(cell): quilt.sewn.get(cell) for cell in sorted([*quilt.sewn, *quilt.spaces])},
        "hand": " ".join(map(str, view.hand)),
        "market": " ".join(map(str, view.market)),
        "score": quilt.score,
        "best_move": best.move,
        "worth": round(best.worth, 2),  # the final score to expect, with strong play from here
    }


def write(games):
    rows = [
        {"game": number, **row(before.view(0)), "final_score": game.state.scores[0]}
        for number, game in enumerate(games)
        for before, move, _ in game.steps()
        if move.verb == "place"
    ]
    with Path("positions.csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    print(f"Wrote {len(rows)} positions to positions.csv")


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 5
    write(catamaran.play("calico", ["hard"], seed=seed) for seed in range(count))
