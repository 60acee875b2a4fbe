"""The tokens that a player says they hold, which settle what a finished quilt leaves in doubt."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from catamaran.calico.companion.areas import Area
from catamaran.calico.companion.scoring import QuiltScore
from catamaran.calico.rules.grid import Cell
from catamaran.calico.rules.pieces import Colour
from catamaran.calico.rules.quilt import Button, CatToken, Quilt


class Pile(NamedTuple):
    """The tokens of one cat or one colour, and the areas that earn them."""

    areas: tuple[Area, ...]

    @property
    def least(self) -> int:
        return len(self.areas)

    @property
    def most(self) -> int:
        return sum(area.most_tokens for area in self.areas)

    def allows(self, count: int) -> bool:
        return self.least <= count <= self.most

    def laid_out(self, count: int) -> Iterator[tuple[Area, Cell]]:
        """A patch for each token: one in every area, and the rest where they could have come."""
        spare = count - self.least
        for area in self.areas:
            here = 1 + min(spare, area.most_tokens - 1)
            spare -= here - 1
            yield from ((area, area.sewn[at * len(area.sewn) // here]) for at in range(here))


NO_PILE = Pile(())


def piles(score: QuiltScore) -> dict[str, Pile]:
    """By the cat's name or the button's colour."""
    areas: dict[str, list[Area]] = {}
    for area in score.areas:
        areas.setdefault(area.cat.name if area.cat else str(area.kind), []).append(area)
    return {name: Pile(tuple(each)) for name, each in areas.items()}


def token_counts(quilt: Quilt) -> Counter[str]:
    names = [token.cat.name for token in quilt.cats] + [str(each.colour) for each in quilt.buttons]
    return Counter(names)


def possible_counts(score: QuiltScore, held: Mapping[str, int]) -> dict[str, int]:
    """Those that the quilt could have earned."""
    by_name = piles(score)
    return {name: count for name, count in held.items() if by_name.get(name, NO_PILE).allows(count)}


def with_tokens(score: QuiltScore, held: Mapping[str, int]) -> Quilt:
    """The quilt with these possible counts, and for the others those of the worst order."""
    by_name = piles(score)
    buttons, cats = [], []
    for name, count in {**token_counts(score.worst), **held}.items():
        for area, cell in by_name.get(name, NO_PILE).laid_out(count):
            if area.cat:
                cats.append(CatToken(cell, area.cat))
            else:
                buttons.append(Button(cell, Colour(area.kind)))
    quilt = replace(score.worst, buttons=tuple(buttons), cats=tuple(cats), last_sewn=None)
    return replace(quilt, score=sum(quilt.sources))
