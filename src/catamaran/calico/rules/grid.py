"""The hexes of a quilt, and which touch which."""

from catamaran.core.errors import BadInput
from catamaran.core.text import quoted

SIZE = 7
COLUMNS = "abcdefg"


class Cell(int):
    """A hex, numbered in reading order from 0 and named like ``b2``."""

    __slots__ = ()

    @property
    def column(self) -> int:
        return self % SIZE

    @property
    def row(self) -> int:
        return self // SIZE

    @property
    def axial(self) -> tuple[int, int]:
        """Coordinates in which each direction is the same step on every row."""
        return self.column - self.row // 2, self.row

    def __repr__(self) -> str:
        return f"{COLUMNS[self.column]}{self.row + 1}"


CELLS = tuple(Cell(number) for number in range(SIZE * SIZE))
CELL_NAMED = {str(cell): cell for cell in CELLS}
CELL_AT = {cell.axial: cell for cell in CELLS}

# Clockwise from east, in axial steps.
DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def _neighbours(cell: Cell) -> tuple[Cell, ...]:
    q, r = cell.axial
    return tuple(CELL_AT[at] for dq, dr in DIRECTIONS if (at := (q + dq, r + dr)) in CELL_AT)


NEIGHBOURS = tuple(_neighbours(cell) for cell in CELLS)
EDGE = tuple(cell for cell in CELLS if {cell.row, cell.column} & {0, SIZE - 1})
GOAL_SPACES = tuple(CELL_NAMED[name] for name in ("d3", "e4", "c5"))
SPACES = tuple(cell for cell in CELLS if cell not in EDGE and cell not in GOAL_SPACES)


def neighbours(cell: Cell | str) -> tuple[Cell, ...]:
    """The cells that touch one, given itself or its name, clockwise from the east.

    >>> catamaran.calico.neighbours("d3")
    (e3, d4, c4, c3, c2, d2)
    """
    if (found := CELL_NAMED.get(str(cell).strip().lower())) is None:
        raise BadInput(f"there is no cell {quoted(cell)}: columns are a to g, and rows 1 to 7")
    return NEIGHBOURS[found]
