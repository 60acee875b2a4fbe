"""Sets of cells as the bits of one integer.

Each row starts half a cell further left than the last, so that the six neighbours of every cell
are the same six shifts. The unused bits between rows keep the quilt from wrapping round.
"""

from collections.abc import Iterable

from catamaran.calico.rules.grid import Cell
from catamaran.core.jit.compiled import inline

ROW = 9
CELLS = 64
_QUILT = (1 << 58) - 1


def bit_of(cell: Cell) -> int:
    """The cell's position in a set. In kernels, a *cell* is this number."""
    along, row = cell.axial
    return ROW * row + along


def set_of(cells: Iterable[Cell]) -> int:
    return sum(1 << bit_of(cell) for cell in cells)


@inline
def beside(cells: int) -> int:
    """Every cell that touches one of these."""
    earlier = cells >> 1 | cells >> ROW | cells >> (ROW - 1)
    return (earlier | cells << 1 | cells << ROW | cells << (ROW - 1)) & _QUILT


@inline
def beside_two(cells: int) -> int:
    """Every cell that touches two or more of these."""
    one, two = cells >> 1, 0
    for more in (cells << 1, cells >> ROW, cells << ROW, cells >> (ROW - 1), cells << (ROW - 1)):
        two |= one & more
        one |= more
    return two & _QUILT


@inline
def area_of(start: int, within: int) -> int:
    """The cells of ``start``, and all that connect to them through ``within``."""
    area, smaller = start, 0
    while area != smaller:
        area, smaller = area | beside(area) & within, area
    return area


@inline
def first(cells: int) -> int:
    """The first of these cells, as a set."""
    return cells & -cells
