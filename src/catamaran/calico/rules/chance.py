"""What chance draws from: see docs/commands.md.

A seed picks an outcome by its place in a list, so these lists are frozen: to change one would
change every seeded game and daily quilt, and make stored proofs false. They are spelt out here
so that they do not follow ``CATS``, ``GOALS`` or the order of the enums.

A new cat, goal or board goes in its own module only, and players can then name it in the options.
To have it drawn, add an option that picks a second list, and leave these as the default.
"""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, combinations, compress
from operator import itemgetter
from typing import Any

from catamaran.calico.rules.cats import CATS, Cat
from catamaran.calico.rules.goals import GOALS, GOALS_OFFERED
from catamaran.calico.rules.moves import DRAWS, DrawCat, Offer
from catamaran.calico.rules.pieces import PATCH_NAMED, PATCHES, Bag, Pattern
from catamaran.calico.rules.position import DRAW, Phase, Position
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
_DRAWS = [DRAWS[patch] for patch in _BAG_ORDER]
_in_bag_order = itemgetter(*map(PATCHES.index, _BAG_ORDER))


class _Draws(Sequence[Move]):
    """A draw for each patch in a bag. Only one is ever looked at, so they are not listed."""

    def __init__(self, bag: Bag) -> None:
        self.ends: list[int] = [*accumulate(_in_bag_order(bag.counts))]

    def __len__(self) -> int:
        return self.ends[-1]

    def __getitem__(self, index: Any) -> Any:
        return _DRAWS[bisect(self.ends, range(self.ends[-1])[index])]


def next_lot(position: Position, bag: Bag) -> Lot:
    if position.phase is DRAW:
        draws = _Draws(bag)
        return Lot(f"draw {position.options.copies * len(PATCHES) - len(draws)}", draws)
    if position.phase is Phase.CAT:
        return Lot(f"cat {len(position.cats)}", cat_draws(position))
    return Lot(f"offer {len(position.offers)}", OFFERS)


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
