"""What do 100,000 games of Calico say about the seats?

python examples/analyse_games.py [LEVEL]
"""

import sys

import numpy as np

import catamaran

level = sys.argv[1] if sys.argv[1:] else "random"
scores = catamaran.calico.simulate(games=100_000, players=4, bot=level, seed=1)  # games by seats

low, middle, high = np.percentile(scores, [5, 50, 95])
print(f"{len(scores):,} games. The median score is {middle:.0f}, and the best {scores.max()}.")
print(f"Nine quilts in ten score from {low:.0f} to {high:.0f}.")

on_top = scores == scores.max(axis=1, keepdims=True)
shares = on_top / on_top.sum(axis=1, keepdims=True)
print(f"{np.mean(on_top.sum(axis=1) > 1):.1%} of games need the tie rule.")

for seat, (points, share) in enumerate(zip(scores.T, shares.T, strict=True), start=1):
    margin = 1.96 * points.std() / np.sqrt(len(points))
    print(f"Seat {seat}: {points.mean():.2f} +/- {margin:.2f} points, on top in {share.mean():.1%}")
