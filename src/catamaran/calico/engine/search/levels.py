"""The levels that play by the learned value."""

from catamaran.calico.engine.search.policy import Level
from catamaran.core.jit.stack import blank


def make_level(discount: float = 0, noise: float = 0, **budget: float) -> Level:
    """Takes the fields of ``Level`` and ``Budget``."""
    level = blank(Level)
    level.discount, level.noise = discount, noise
    for name, amount in budget.items():
        setattr(level.budget, name, amount)
    return level


LEVELS = {
    "medium": make_level(discount=0.92, noise=0.4),
    "hard": make_level(
        turns=450, depth=1, most_depth=3, breadth=2, shortlist=10, margin=3, prior=2, decay=0.8
    ),
    "master": make_level(
        turns=3300,
        depth=2,
        most_depth=6,
        breadth=3,
        shortlist=16,
        margin=3.5,
        prior=2,
        decay=0.92,
        replies=64,
    ),
}

COACH = make_level(
    turns=1500, depth=2, most_depth=5, breadth=3, shortlist=16, margin=3.5, prior=2, decay=0.9
)
"""It values moves by the seat's own points alone."""
