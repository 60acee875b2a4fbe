"""What the games' drawings for a terminal share. A turn, with its prompt, fits 80 by 24."""

import io
from typing import Final

from rich.console import Console, RenderableType
from rich.text import Text

from catamaran.core.text import printable

COLUMNS: Final = 80


def fitted(name: str, columns: int) -> Text:
    """Users' text, cut to that many columns. Some letters take two."""
    text = Text(printable(name))
    text.truncate(columns, overflow="ellipsis")
    return text


def plain_text(drawing: RenderableType, columns: int = COLUMNS) -> str:
    """Without colour, and the same wherever it is printed."""
    text = io.StringIO()
    Console(file=text, width=columns, color_system=None, force_jupyter=False).print(drawing)
    return text.getvalue()
