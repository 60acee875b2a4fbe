"""The levels that play by the learned value."""

from catamaran.calico.engine.search.policy import STYLE, Style
from catamaran.core.jit.stack import blank


def style_of(short_sight: float = 0, whim: float = 0, **effort: float) -> Style:
    """Takes the fields of ``Style`` and ``Effort``."""
    style: Style = blank(STYLE)
    style.short_sight, style.whim = short_sight, whim
    for name, amount in effort.items():
        setattr(style.effort, name, amount)
    return style


STYLES = {
    "medium": style_of(short_sight=0.92, whim=0.4),
    "hard": style_of(
        turns=450, depth=1, most_depth=3, breadth=2, field_size=10, margin=3, trust=2, fade=0.8
    ),
    "master": style_of(
        turns=3300,
        depth=2,
        most_depth=6,
        breadth=3,
        field_size=16,
        margin=3.5,
        trust=2,
        fade=0.92,
        replies=64,
    ),
}

COACH = style_of(
    turns=1500, depth=2, most_depth=5, breadth=3, field_size=16, margin=3.5, trust=2, fade=0.9
)
"""It weighs moves by the seat's own points alone."""
