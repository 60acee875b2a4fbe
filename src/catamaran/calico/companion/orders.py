"""The worst and the best order of sewing, exactly.

What a patch earns depends only on the set already sewn, so the search is over sets, not orders.
Areas that share no patch are searched apart. Those that overlap are searched together, since an
order that suits a colour may spoil a pattern. At worst that is all 22 patches, or four million
sets, which NumPy covers faster than a compiler could start.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from catamaran.calico.companion.areas import Area
from catamaran.calico.rules.grid import Cell

# What is kept for each set of patches: the worth of the parts that qualify for buttons and for
# cats, and the least and most earned on the way there. No quilt's tokens reach 255.
PLANES = BUTTONS, CATS, LEAST, MOST = range(4)
UNREACHED = np.iinfo(np.uint8).max

Sets = NDArray[np.uint8]
"""Indexed by the set's high bits, the plane, and the set's low bits."""


class Orders(NamedTuple):
    worst: list[Cell]
    best: list[Cell]


class _Layer(NamedTuple):
    """The sets of one size."""

    sets: NDArray[np.intp]
    before: NDArray[np.intp]
    """A column for each set: what it was before each of its patches."""


def extreme_orders(areas: Iterable[Area], sewn: Iterable[Cell]) -> Orders:
    worst: list[Cell] = []
    best: list[Cell] = []
    for group in _overlapping_groups([area for area in areas if area.most_tokens > 1]):
        cells = sorted({cell for area in group for cell in area.sewn})
        sets = _tabulate(group, cells)
        _search(sets)
        worst += _trace(sets, cells, LEAST)
        best += _trace(sets, cells, MOST)
    rest = [cell for cell in sewn if cell not in best]
    return Orders(worst + rest, best + rest)


def _overlapping_groups(areas: Sequence[Area]) -> list[list[Area]]:
    groups: list[list[Area]] = []
    for area in areas:
        sewn = set(area.sewn)
        met = [group for group in groups if any(sewn & other.cells for other in group)]
        groups = [group for group in groups if group not in met]
        groups.append([area, *(other for group in met for other in group)])
    return groups


def _tabulate(areas: Sequence[Area], cells: Sequence[Cell]) -> Sets:
    low, high = cells[: len(cells) // 2], cells[len(cells) // 2 :]
    sets = np.zeros((1 << len(high), len(PLANES), 1 << len(low)), np.uint8)
    for area in areas:
        rows, columns = _within(area, high), _within(area, low)
        # The area's own masks have its low cells first too, so its table folds the same way.
        width = int(columns[-1]) + 1
        worth = (area.qualifying_parts * area.points).reshape(-1, width)
        sets[:, CATS if area.cat else BUTTONS] += worth.take(columns, axis=1)[rows]
    sets[:, LEAST] = UNREACHED
    sets[0, LEAST, 0] = 0
    return sets


def _within(area: Area, cells: Sequence[Cell]) -> NDArray[np.intp]:
    """Each subset of the cells, as a mask over only those that are in the area."""
    masks = np.zeros(1, np.intp)
    for cell in cells:
        bit = masks[-1] + 1 if cell in area.cells else 0
        masks = np.concatenate([masks, masks + bit])
    return masks


def _search(sets: Sets) -> None:
    """Fill in the least and the most, smaller sets first.

    Every step moves whole rows, which is what makes it quick: a patch among the low bits is
    sewn on a transposed copy.
    """
    for layer in _layers(sets.shape[0]):
        _sew_last_patch(sets, layer)
        transposed = sets[layer.sets].transpose().copy()
        for low_layer in _layers(sets.shape[2]):
            _sew_last_patch(transposed, low_layer)
        sets[layer.sets] = transposed.transpose()


def _sew_last_patch(sets: Sets, layer: _Layer) -> None:
    now = sets[layer.sets]
    for rows in layer.before:
        before = sets[rows]
        earned = _earned(before, now)
        np.minimum(now[:, LEAST], before[:, LEAST] + earned, out=now[:, LEAST])
        np.maximum(now[:, MOST], before[:, MOST] + earned, out=now[:, MOST])
    sets[layer.sets] = now


def _earned(before: Sets, after: Sets) -> NDArray[np.uint8]:
    """A patch lies in one area of each sort. It earns any rise in worth, and a fall is free."""
    rise = np.maximum(after[:, :LEAST], before[:, :LEAST]) - before[:, :LEAST]
    return rise[:, BUTTONS] + rise[:, CATS]


@cache
def _layers(count: int) -> list[_Layer]:
    bits = [1 << place for place in range(count.bit_length() - 1)]
    layers = []
    for size in range(len(bits) + 1):
        sets = [each for each in range(count) if each.bit_count() == size]
        before = [[each ^ bit for bit in bits if each & bit] for each in sets]
        layers.append(_Layer(np.array(sets), np.array(before, np.intp).transpose()))
    return layers


def _trace(sets: Sets, cells: Sequence[Cell], plane: int) -> list[Cell]:
    """An order that earns what the plane says, found by removing patches from the full set."""

    def entry(mask: int) -> Sets:
        row, column = divmod(mask, sets.shape[2])
        return sets[row : row + 1, :, column]

    def could_be_last(place: int) -> bool:
        before, now = entry(sewn ^ (1 << place)), entry(sewn)
        return bool(before[:, plane] + _earned(before, now) == now[:, plane])

    sewn, left, order = (1 << len(cells)) - 1, list(range(len(cells))), []
    while left:
        last = next(filter(could_be_last, reversed(left)))
        left.remove(last)
        sewn ^= 1 << last
        order.append(cells[last])
    return order[::-1]
