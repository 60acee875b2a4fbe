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
    "hard": make_level(turns=450, breadth=2, shortlist=10, margin=3),
    "master": make_level(turns=9000, breadth=3, shortlist=16, margin=3.5, replies=96),
}

COACH = make_level(turns=2000, breadth=3, shortlist=16, margin=3.5)
"""It values moves by the seat's own points alone."""
