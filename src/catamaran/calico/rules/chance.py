"""What chance draws from: see docs/commands.md.

A seed picks an outcome by its place in a list, so these lists are frozen: to change one would
change every seeded game and daily quilt, and make stored proofs false. They are spelt out here
so that they do not follow ``CATS``, ``GOALS`` or the order of the enums.

A new cat, goal or board goes in its own module only, and players can then name it in the options.
To have it drawn, add an option that picks a second list, and leave these as the default.
"""

from functools import cache, reduce
from itertools import combinations, compress
from operator import getitem, iadd, itemgetter

from catamaran.calico.rules.cats import CATS, Cat
from catamaran.calico.rules.goals import GOALS, GOALS_OFFERED
from catamaran.calico.rules.moves import DRAWS, Draw, DrawCat, Offer
from catamaran.calico.rules.pieces import PATCH_NAMED, PATCHES, Bag, Pattern
from catamaran.calico.rules.position import Phase, Position
from catamaran.core.chance import Lot
from catamaran.core.move import Move

_CATS = (
    ("millie", "callie", "tibbit", "rumi"),
    ("coconut", "tecolote", "cira", "almond"),
    ("gwenivere", "leo"),
)
_GOALS = ("aa-bb-c-d", "aa-bb-cc", "aaa-bb-c", "aaa-bbb", "aaaa-bb", "all-different")
_COLOURS = ("navy", "teal", "green", "yellow", "purple", "pink")
_PATTERNS = ("dots", "stripes", "ferns", "flowers", "quatrefoil", "vines")

CAT_POOLS = tuple(tuple(CATS[name] for name in pool) for pool in _CATS)
"""What the first, second and third cat are drawn from."""
OFFERS = tuple(map(Offer, combinations([GOALS[name] for name in _GOALS], GOALS_OFFERED)))
_BAG_ORDER = [PATCH_NAMED[f"{colour}-{pattern}"] for colour in _COLOURS for pattern in _PATTERNS]
_DRAWS_BY_COUNT = [[[DRAWS[patch]] * count for count in range(4)] for patch in _BAG_ORDER]
_in_bag_order = itemgetter(*map(PATCHES.index, _BAG_ORDER))


def next_lot(position: Position, bag: Bag) -> Lot:
    if position.phase is Phase.CAT:
        return Lot(f"cat {len(position.cats)}", cat_draws(position))
    if position.phase is Phase.OFFER:
        return Lot(f"offer {len(position.offers)}", OFFERS)
    drawn = position.options.copies * len(PATCHES) - len(bag)
    draws: list[Draw] = reduce(iadd, map(getitem, _DRAWS_BY_COUNT, _in_bag_order(bag.counts)), [])
    return Lot(f"draw {drawn}", draws)


def draw_chances(bag: Bag) -> dict[Move, float]:
    # Written for speed: a comprehension here is a fifth of the time of a random game.
    counts, left = bag.counts, sum(bag.counts)
    shares = itemgetter(*counts)((0, 1 / left, 2 / left, 3 / left))
    return dict(compress(zip(DRAWS.values(), shares), counts))  # noqa: B905


def next_cats(position: Position) -> tuple[Cat, ...]:
    """The cats that could come next."""
    if fixed := position.options.fixed_cats:
        return (fixed[len(position.cats)],)
    return CAT_POOLS[len(position.cats)]


def cat_draws(position: Position) -> tuple[DrawCat, ...]:
    return _cat_draws(next_cats(position), tuple(card.patterns for card in position.cats))


@cache
def _cat_draws(cats: tuple[Cat, ...], used: tuple[tuple[Pattern, ...], ...]) -> tuple[DrawCat, ...]:
    free = sorted(set(map(Pattern, _PATTERNS)).difference(*used))
    return tuple(
        DrawCat(cat, pair) for cat in sorted(cats, key=str) for pair in combinations(free, 2)
    )
