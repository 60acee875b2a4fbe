"""What chance draws from. Seeds depend on these labels and orders: see docs/commands.md."""

from functools import cache
from itertools import combinations, compress
from operator import itemgetter

from catamaran.calico.rules.cats import CAT_GROUPS, Cat
from catamaran.calico.rules.goals import GOALS, GOALS_OFFERED
from catamaran.calico.rules.moves import DRAWS, DrawCat, Offer
from catamaran.calico.rules.pieces import PATCHES, Bag, Pattern
from catamaran.calico.rules.position import Phase, Position
from catamaran.core.chance import Lot
from catamaran.core.move import Move

OFFERS = tuple(map(Offer, combinations(sorted(GOALS.values(), key=str), GOALS_OFFERED)))


def next_lot(table: Position, bag: Bag) -> Lot:
    if table.phase is Phase.CAT:
        return Lot(f"cat {len(table.cats)}", cat_draws(table))
    if table.phase is Phase.OFFER:
        return Lot(f"offer {len(table.offers)}", OFFERS)
    drawn = table.options.copies * len(PATCHES) - len(bag)
    return Lot(f"draw {drawn}", [DRAWS[patch] for patch in bag])


def draw_chances(bag: Bag) -> dict[Move, float]:
    # Written for speed: a comprehension here is a fifth of the time of a random game.
    counts, left = bag.counts, sum(bag.counts)
    shares = itemgetter(*counts)((0, 1 / left, 2 / left, 3 / left))
    return dict(compress(zip(DRAWS.values(), shares), counts))  # noqa: B905


def next_cats(table: Position) -> tuple[Cat, ...]:
    """The cats that could come next."""
    if fixed := table.options.fixed_cats:
        return (fixed[len(table.cats)],)
    return CAT_GROUPS[len(table.cats)]


def cat_draws(table: Position) -> tuple[DrawCat, ...]:
    return _cat_draws(next_cats(table), tuple(card.patterns for card in table.cats))


@cache
def _cat_draws(cats: tuple[Cat, ...], used: tuple[tuple[Pattern, ...], ...]) -> tuple[DrawCat, ...]:
    free = sorted(set(Pattern).difference(*used))
    return tuple(
        DrawCat(cat, pair) for cat in sorted(cats, key=str) for pair in combinations(free, 2)
    )
