"""Reading a typed quilt. The format is in docs/commands.md."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches

from catamaran.calico.companion.real_quilt import (
    RealQuilt,
    check_copies,
    check_goals,
    check_next_cat,
)
from catamaran.calico.rules.boards import BOARDS
from catamaran.calico.rules.cats import CATS_IN_PLAY, CatCard
from catamaran.calico.rules.goals import Goal
from catamaran.calico.rules.grid import CELLS, EDGE, GOAL_SPACES, SIZE, Cell
from catamaran.calico.rules.names import (
    read_cat,
    read_colour,
    read_goals,
    read_patch,
    read_pattern,
    split_words,
)
from catamaran.calico.rules.pieces import Patch
from catamaran.core.errors import BadInput
from catamaran.core.files import FilePath, naming, read_text
from catamaran.core.text import counted, listed, quoted, unknown

LONGEST_TEXT = 100_000
GOAL_MARK = "*"
NEAR_MISS = 0.75
ROWS = tuple(
    tuple(cell for cell in CELLS if cell.row == row and cell not in EDGE)
    for row in range(1, SIZE - 1)
)

_KEYWORDS = {"board": "board", "cat": "cat", "cats": "cat", "goal": "goals", "goals": "goals"}
_FILLERS = {"and", "or"}


def load_quilt(path: FilePath) -> RealQuilt:
    with naming(path):
        return read_quilt(read_text(path))


def read_quilt(text: str) -> RealQuilt:
    if len(text) > LONGEST_TEXT:
        raise BadInput(f"a typed quilt is at most {LONGEST_TEXT:,} characters long")
    reader = _Reader()
    for number, line in _lines(text):
        reader.read(number, line)
    return reader.finish()


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that say something, numbered as an editor numbers them."""
    for number, line in enumerate(text.split("\n"), start=1):
        line = unicodedata.normalize("NFKC", line).partition("#")[0].lower()
        if split_words(line):
            yield number, line


@dataclass
class _Reader:
    board: str | None = None
    cats: list[CatCard] = field(default_factory=list)
    goals: tuple[Goal, ...] | None = None
    rows: list[dict[Cell, Patch]] = field(default_factory=list)
    last_line: int = 0
    """The number of the last line that was understood."""
    title_faults: dict[str, BadInput] = field(default_factory=dict)
    """Faults in opening lines that may be a title, like "Board game night", by the part that each
    resembles. One is reported only if that part is then missing."""

    def read(self, number: int, line: str) -> None:
        part = _part_meant(line)
        try:
            self._read_part(part, line)
        except BadInput as error:
            fault = BadInput(f"line {number}: {error}")
            if self.last_line:
                raise fault from None
            # Goals may be left out, so a title counts against them only if it names one.
            if part and (part != "goals" or _names_a_goal(line)):
                self.title_faults[part] = fault
        else:
            self.last_line = number

    def _read_part(self, part: str | None, line: str) -> None:
        first, *words = split_words(line)
        if part == "row":
            self._read_row(line)
        elif first not in _KEYWORDS:
            raise BadInput(unknown("a keyword", first, ["board", "cat", "goals"]))
        elif part == "board":
            self._read_board(words)
        elif part == "cat":
            self._read_cat(words)
        else:
            self._read_goals(line.partition(first)[2])

    def _read_board(self, words: list[str]) -> None:
        if self.board:
            raise BadInput("the board is given twice")
        # Only one board is blue, so the word that is in doubt for a patch is clear here.
        name = "teal" if words in (["blue"], ["lightblue"], ["cyan"]) else " ".join(words)
        if name not in BOARDS:
            raise BadInput(unknown("a board", name, BOARDS))
        self.board = name

    def _read_cat(self, words: list[str]) -> None:
        name, *patterns = [word for word in words if word not in _FILLERS] or [""]
        card = CatCard(read_cat(name), tuple(sorted(map(read_pattern, patterns))))
        check_next_cat(card, self.cats)
        self.cats.append(card)

    def _read_goals(self, text: str) -> None:
        if self.goals is not None:
            raise BadInput("the goals are given twice")
        if not split_words(text):
            raise BadInput('name three goals, or write "goals none" for the family game')
        unquoted = re.sub(r"[:\"'\u2018-\u201f]", " ", text)
        goals = () if split_words(text) == ["none"] else read_goals(unquoted)
        check_goals(goals)
        self.goals = goals

    def _read_row(self, line: str) -> None:
        entries = list(_entries(line))
        if len(self.rows) == len(ROWS):
            raise BadInput("this is a sixth row; type only the five inside the printed edge")
        row = _fit(entries, ROWS[len(self.rows)])
        check_copies(patch for each in (*self.rows, row) for patch in each.values())
        self.rows.append(row)

    def finish(self) -> RealQuilt:
        if self.board is None:
            raise self._missing("board", 'there is no board; add a line like "board green"')
        if len(self.cats) < CATS_IN_PLAY:
            cats = counted(len(self.cats), "cat")
            raise self._missing("cat", f'found {cats}; give three, like "cat millie dots stripes"')
        if self.goals is None and "goals" in self.title_faults:
            raise self.title_faults["goals"]
        if len(self.rows) < len(ROWS):
            line, rows = self.last_line, counted(len(self.rows), "row")
            raise self._missing("row", f"line {line}: the quilt ends after {rows}, and needs five")
        patches = {cell: patch for row in self.rows for cell, patch in row.items()}
        return RealQuilt(self.board, tuple(self.cats), self.goals or (), patches)

    def _missing(self, part: str, message: str) -> BadInput:
        return self.title_faults.get(part, BadInput(message))


def _part_meant(line: str) -> str | None:
    """Which part of the quilt a line is, or was meant to be."""
    words = split_words(line)
    if _names_a_goal(line):
        return "goals"
    if keywords := get_close_matches(words[0], _KEYWORDS, n=1, cutoff=NEAR_MISS):
        return _KEYWORDS[keywords[0]]
    return "row" if any(map(_is_piece, words)) else None


def _names_a_goal(line: str) -> bool:
    return re.search(r"\baa+\W?bb|\ball\W?different", line) is not None


def _is_piece(word: str) -> bool:
    for read in (read_colour, read_pattern):
        with suppress(BadInput):
            return bool(read(word))
    return False


def _entries(line: str) -> Iterator[Patch | None]:
    """A row's patches, with None for each mark of a goal space."""
    for cell in re.split(r"[,;\t]|(\*)", line):
        if cell == GOAL_MARK:
            yield None
        elif cell:
            words = split_words(cell)
            yield from (read_patch(words[at : at + 2]) for at in range(0, len(words), 2))


def _fit(entries: list[Patch | None], row: tuple[Cell, ...]) -> dict[Cell, Patch]:
    spaces = [cell for cell in row if cell not in GOAL_SPACES]
    goal_places = [place for place, cell in enumerate(row, start=1) if cell in GOAL_SPACES]
    patches = [patch for patch in entries if patch]
    if len(patches) != len(spaces):
        found = counted(len(patches), "patch", "patches")
        if goal_places:
            raise BadInput(f"the row has {found}, and needs {len(spaces)} besides its goal space")
        raise BadInput(f"the row has {found}, and needs {len(spaces)}")
    marks = [place for place, patch in enumerate(entries, start=1) if patch is None]
    if marks and marks != goal_places:
        mark, wrong, right = quoted(GOAL_MARK), listed(marks), listed(goal_places)
        if not goal_places:
            raise BadInput(f"the row has {mark} in place {wrong}, but it has none")
        raise BadInput(f"the row has {mark} in place {wrong}, but its goal space is place {right}")
    return dict(zip(spaces, patches, strict=True))
