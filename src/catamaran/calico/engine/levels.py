"""The levels that play by the learned value."""

from catamaran.calico.engine.deciding import STYLE, Style
from catamaran.calico.engine.native import blank


def style_of(short_sight: float = 0, whim: float = 0, **effort: float) -> Style:
    """Takes the fields of ``Style`` and ``Effort``."""
    style: Style = blank(STYLE)
    style.short_sight, style.whim = short_sight, whim
    for name, amount in effort.items():
        setattr(style.effort, name, amount)
    return style


STYLES = {
    "medium": style_of(short_sight=0.86, whim=0.4),
    "hard": style_of(turns=200, depth=1, breadth=3, field_size=4, margin=1.0, trust=12, fade=1),
    "master": style_of(
        turns=2400, depth=3, breadth=3, field_size=8, margin=1.5, trust=16, fade=0.9, replies=96
    ),
}

COACH = style_of(turns=900, depth=2, breadth=3, field_size=8, margin=1.5, trust=16, fade=0.9)
"""It weighs moves by the seat's own points alone."""
