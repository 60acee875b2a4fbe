"""What chance draws from. Seeds depend on these labels and orders: see docs/fair-dice.md."""

from functools import cache
from itertools import combinations

from catamaran.calico.cats import CATS, Cat
from catamaran.calico.goals import GOALS, GOALS_OFFERED
from catamaran.calico.moves import DRAWS, DrawCat, Offer
from catamaran.calico.pieces import PATCHES, Bag, Pattern
from catamaran.calico.table import Phase, Table
from catamaran.core.chance import Lot

OFFERS = tuple(map(Offer, combinations(sorted(GOALS.values(), key=str), GOALS_OFFERED)))


def next_lot(table: Table, bag: Bag) -> Lot:
    if table.phase is Phase.CAT:
        return Lot(f"cat {len(table.cats)}", cat_draws(table))
    if table.phase is Phase.OFFER:
        return Lot(f"offer {len(table.offers)}", OFFERS)
    drawn = table.options.copies * len(PATCHES) - len(bag)
    return Lot(f"draw {drawn}", [DRAWS[patch] for patch in bag])


def next_cats(table: Table) -> tuple[Cat, ...]:
    """The cats that could come next."""
    if fixed := table.options.fixed_cats:
        return (fixed[len(table.cats)],)
    return tuple(cat for cat in CATS.values() if cat.dots == len(table.cats) + 1)


def cat_draws(table: Table) -> tuple[DrawCat, ...]:
    used = frozenset(pattern for card in table.cats for pattern in card.patterns)
    return _cat_draws(next_cats(table), used)


@cache
def _cat_draws(cats: tuple[Cat, ...], used: frozenset[Pattern]) -> tuple[DrawCat, ...]:
    free = sorted(set(Pattern) - used)
    return tuple(
        DrawCat(cat, pair) for cat in sorted(cats, key=str) for pair in combinations(free, 2)
    )
