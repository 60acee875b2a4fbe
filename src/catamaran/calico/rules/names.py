"""The pieces' names, as people type them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from catamaran.calico.rules.cats import CATS, Cat
from catamaran.calico.rules.goals import GOALS, Goal
from catamaran.calico.rules.pieces import OTHER_NAMES, Colour, Patch, Pattern
from catamaran.core.errors import BadInput
from catamaran.core.text import quoted, unknown

Piece = TypeVar("Piece")
Kind = TypeVar("Kind", bound=Colour | Pattern)

SHORTEST_ABBREVIATION = 3
DASHES = r"\-_\u2010-\u2015\u2212"

_TWO_WORD_BLUE = re.compile(rf"\b(dark|light)[\s{DASHES}]*blue")


def split_words(text: str) -> list[str]:
    """Lower-case words, whatever lies between them. ``dark blue`` is one word."""
    return re.findall(r"[^\W_]+", _TWO_WORD_BLUE.sub(r"\1blue", text.lower()))


def read_colour(word: str) -> Colour:
    if word == "blue":
        raise BadInput('"blue" could be navy (dark blue) or teal (light blue)')
    return _read(word, _COLOURS, "a colour", list(Colour))


def read_pattern(word: str) -> Pattern:
    return _read(word, _PATTERNS, "a pattern", list(Pattern))


def read_patch(words: Sequence[str]) -> Patch:
    """A colour and a pattern, in either order."""
    if len(words) != len(Patch._fields):
        raise BadInput(
            f"{quoted(' '.join(words))} is not a patch; give a colour and a pattern, like pink-dots"
        )
    colour, pattern = reversed(words) if words[0] in _PATTERNS else words
    return Patch(read_colour(colour), read_pattern(pattern))


def read_cat(word: str) -> Cat:
    return _read(word, CATS, "a cat", list(CATS))


def read_goals(text: str) -> tuple[Goal, ...]:
    """Goals, with spaces, commas or semicolons between them."""
    joined = re.sub(r"\ball\s+different", "all-different", text.lower())
    words = re.sub(f"[{DASHES}]", "-", joined).replace(",", " ").replace(";", " ").split()
    return tuple(_read(word, GOALS, "a goal", list(GOALS)) for word in words)


def _read(word: str, spellings: Mapping[str, Piece], kind: str, names: list[str]) -> Piece:
    if word not in spellings:
        raise BadInput(unknown(kind, word, map(str, names)))
    return spellings[word]


def _spellings(kinds: Iterable[Kind]) -> dict[str, Kind]:
    """Every name and its abbreviations, which cover the singulars and the terminal's labels."""
    spellings: dict[str, Kind] = {}
    for kind in kinds:
        for name in (kind, *OTHER_NAMES.get(kind, ())):
            word = name.replace(" ", "")
            for length in range(SHORTEST_ABBREVIATION, len(word) + 1):
                spellings[word[:length]] = kind
    return spellings


_COLOURS = _spellings(Colour)
_PATTERNS = _spellings(Pattern) | {"quatrefoils": Pattern.QUATREFOIL, "leaf": Pattern.FERNS}
