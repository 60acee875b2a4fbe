"""What the games' drawings for a terminal share. A turn, with its prompt, fits 80 by 24."""

from typing import Final

from rich.text import Text

from catamaran.core.text import printable

COLUMNS: Final = 80


def fitted(name: str, columns: int) -> Text:
    """Users' text, cut to that many columns. Some letters take two."""
    text = Text(printable(name))
    text.truncate(columns, overflow="ellipsis")
    return text
