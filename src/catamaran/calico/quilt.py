"""One player's quilt, and what a patch earns on it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from catamaran.calico.boards import BOARDS
from catamaran.calico.cats import Cat, CatCard, cat_for
from catamaran.calico.goals import Goal
from catamaran.calico.grid import GOAL_SPACES, NEIGHBOURS, SPACES, Cell
from catamaran.calico.pieces import Colour, Patch, Pattern
from catamaran.core.values import changed, put

BUTTON_AREA = 3
BUTTON_POINTS = 3
RAINBOW_COLOURS = len(Colour)


class Button(NamedTuple):
    cell: Cell
    colour: Colour


class CatToken(NamedTuple):
    cell: Cell
    cat: Cat


class Earnings(NamedTuple):
    """What one patch earns at the moment that it is sewn."""

    button: Colour | None
    rainbow: bool
    cat: Cat | None
    goals: tuple[tuple[Cell, int], ...]
    """The points for each goal space whose ring it fills: 0 for a goal that is missed."""

    @property
    def points(self) -> int:
        points = BUTTON_POINTS * ((self.button is not None) + self.rainbow)
        for _, goal_points in self.goals:
            points += goal_points
        return points + (self.cat.points if self.cat else 0)


@dataclass(frozen=True)
class Quilt:
    board: str
    patches: tuple[Patch | None, ...]
    """By cell, the printed edge included."""
    spaces: tuple[Cell, ...] = SPACES
    """The cells still open."""
    goals: tuple[Goal, ...] = ()
    """On ``GOAL_SPACES``; none in the family game, or before the draft."""
    buttons: tuple[Button, ...] = ()
    cats: tuple[CatToken, ...] = ()
    score: int = 0
    last_sewn: Cell | None = None

    @classmethod
    def blank(cls, board: str, goals: tuple[Goal, ...] = ()) -> Quilt:
        return cls(board, BOARDS[board], goals=goals)

    @property
    def goal_tiles(self) -> Iterable[tuple[Cell, Goal]]:
        return zip(GOAL_SPACES, self.goals, strict=False)

    @property
    def sewn(self) -> dict[Cell, Patch]:
        return {cell: patch for cell in SPACES if (patch := self.patches[cell])}

    @property
    def has_rainbow(self) -> bool:
        return len({button.colour for button in self.buttons}) == RAINBOW_COLOURS

    @property
    def button_count(self) -> int:
        return len(self.buttons) + self.has_rainbow

    def ring(self, space: Cell) -> list[Patch]:
        """The patches around a goal space so far."""
        return [patch for cell in NEIGHBOURS[space] if (patch := self.patches[cell])]

    def area(self, cell: Cell, kind: Colour | Pattern) -> set[Cell]:
        """The cell, and all that it connects to through one colour or one pattern."""
        area, unvisited = {cell}, [cell]
        while unvisited:
            for neighbour in NEIGHBOURS[unvisited.pop()]:
                patch = self.patches[neighbour]
                if patch and kind in patch and neighbour not in area:
                    area.add(neighbour)
                    unvisited.append(neighbour)
        return area

    def earns_button(self, colour: Colour, cell: Cell) -> bool:
        area = self.area(cell, colour)
        return len(area) >= BUTTON_AREA and area.isdisjoint(token.cell for token in self.buttons)

    def earns_cat(self, cat: Cat, pattern: Pattern, cell: Cell) -> bool:
        area = self.area(cell, pattern)
        return cat.likes(area) and area.isdisjoint(token.cell for token in self.cats)

    def completes_rainbow(self, colour: Colour) -> bool:
        held = {button.colour for button in self.buttons}
        return colour not in held and len(held) == RAINBOW_COLOURS - 1

    def goals_closed(self, patch: Patch, cell: Cell) -> tuple[tuple[Cell, int], ...]:
        closed = []
        for space, goal in self.goal_tiles:
            around = NEIGHBOURS[space]
            if cell in around and len(ring := self.ring(space)) == len(around) - 1:
                closed.append((space, goal.points([*ring, patch])))
        return tuple(closed)

    def earnings(self, patch: Patch, cell: Cell, cards: Sequence[CatCard]) -> Earnings:
        """What sewing the patch on that open space would earn."""
        colour, pattern = patch
        cat = cat_for(pattern, cards)
        button = self.earns_button(colour, cell)
        return Earnings(
            colour if button else None,
            button and self.completes_rainbow(colour),
            cat if self.earns_cat(cat, pattern, cell) else None,
            self.goals_closed(patch, cell),
        )

    def sew(self, patch: Patch, cell: Cell, cards: Sequence[CatCard]) -> Quilt:
        earned = self.earnings(patch, cell, cards)
        at = self.spaces.index(cell)
        return changed(
            self,
            patches=put(self.patches, cell, patch),
            spaces=self.spaces[:at] + self.spaces[at + 1 :],
            buttons=(*self.buttons, Button(cell, earned.button)) if earned.button else self.buttons,
            cats=(*self.cats, CatToken(cell, earned.cat)) if earned.cat else self.cats,
            score=self.score + earned.points,
            last_sewn=cell,
        )
