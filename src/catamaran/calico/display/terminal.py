"""The table in a terminal. Colour helps, but the words alone say everything."""

from collections.abc import Iterator, Sequence

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.constrain import Constrain
from rich.text import Text

from catamaran.calico.display.words import spoken
from catamaran.calico.rules.goals import Goal
from catamaran.calico.rules.grid import CELLS, GOAL_SPACES, SIZE, Cell
from catamaran.calico.rules.pieces import Colour, Patch
from catamaran.calico.rules.position import Phase
from catamaran.calico.rules.quilt import Quilt
from catamaran.calico.rules.scenarios import SCENARIOS
from catamaran.calico.rules.state import View
from catamaran.core.text import counted, listed, printable

LABEL = 4  # letters of a colour or a pattern, so that two quilts fit in 80 columns
HALF_HEX = "  "
QUILT_WIDTH = SIZE * (LABEL + 1) + len(HALF_HEX)
BUTTON_MARK, CAT_MARK = "*", "^"

STYLES = {
    Colour.NAVY: "bright_white on #2b4a8b",
    Colour.TEAL: "#000000 on #6cc5d4",
    Colour.GREEN: "#000000 on #86b84f",
    Colour.YELLOW: "#000000 on #f2c841",
    Colour.PURPLE: "bright_white on #7b4ba3",
    Colour.PINK: "#000000 on #f08cb0",
}


def draw(view: View, names: Sequence[str]) -> RenderableType:
    quilts = [_player(view, seat, printable(name)) for seat, name in enumerate(names)]
    return Group(*_cats(view), Text(), Columns(quilts, padding=(1, 3)), Text(), *_choices(view))


def _cats(view: View) -> Iterator[Text]:
    for cat, patterns in view.cats:
        wants = f"{cat.points:>2} points for {cat.wants} in {listed(patterns, 'or')}"
        yield Text.assemble((f"{cat.name.title():<10}", "bold"), wants)


def _player(view: View, seat: int, name: str) -> RenderableType:
    quilt = view.quilts[seat]
    turn = "> " if view.actor == seat else ""
    lines = [Text(f"{turn}{name}: {counted(quilt.score, 'point')}", "bold"), *_rows(quilt)]
    lines += (_goal(quilt, space, goal) for space, goal in quilt.goal_tiles)
    buttons = [button.colour for button in quilt.buttons] + ["rainbow"] * quilt.has_rainbow
    if buttons:
        lines.append(Text(f"{BUTTON_MARK} buttons: {', '.join(buttons)}"))
    if quilt.cats:
        cats = ", ".join(token.cat.name.title() for token in quilt.cats)
        lines.append(Text(f"{CAT_MARK} cats: {cats}"))
    if seat != view.seat and (hand := view.hand_of(seat)):
        held = [*map(spoken, filter(None, hand)), *["?"] * hand.count(None)]
        lines.append(Text(f"holds: {', '.join(held)}"))
    if view.options.scenario:
        for condition in SCENARIOS[view.options.scenario].conditions:
            lines.append(Text(f"[{'x' if condition.met_by(quilt) else ' '}] {condition.text}"))
    return Constrain(Group(*lines), QUILT_WIDTH)


def _rows(quilt: Quilt) -> Iterator[Text]:
    """Two lines for each row of hexes: colours and buttons above, patterns and cats below."""
    buttons = {button.cell for button in quilt.buttons}
    cats = {token.cell for token in quilt.cats}
    for row in range(SIZE):
        indent = HALF_HEX * (row % 2)
        upper, lower = Text(indent, no_wrap=True), Text(indent, no_wrap=True)
        for cell in CELLS[row * SIZE : (row + 1) * SIZE]:
            above, below, style = _labels(quilt, cell)
            upper.append(above.center(LABEL), style).append(BUTTON_MARK if cell in buttons else " ")
            lower.append(below.center(LABEL), style).append(CAT_MARK if cell in cats else " ")
        yield from (upper, lower)


def _labels(quilt: Quilt, cell: Cell) -> tuple[str, str, str]:
    if patch := quilt.patches[cell]:
        colour, pattern = patch.colour[:LABEL], patch.pattern[:LABEL]
        if cell == quilt.last_sewn:
            colour, pattern = colour.upper(), pattern.upper()
        return colour, pattern, STYLES[patch.colour]
    if cell in GOAL_SPACES:
        return f"[{cell}]", "goal" if quilt.goals else "----", "bold"
    return str(cell), "..", "dim"


def _goal(quilt: Quilt, space: Cell, goal: Goal) -> Text:
    ring = quilt.ring(space)
    open_ways = goal.open_ways(ring)
    if points := goal.points(ring):
        status = f"scored {points}"
    elif len(open_ways) == 1:
        status = "colour only" if open_ways == ["colour"] else "pattern only"
    else:
        status = "" if open_ways else "lost"
    return Text(f"{space} {goal} {goal.blue}/{goal.yellow} {status}")


def _choices(view: View) -> Iterator[Text]:
    if view.phase is Phase.GOALS:
        yield Text(f"Three of these go on {listed(GOAL_SPACES)}:")
        for number, goal in enumerate(view.offers[view.turn], start=1):
            yield Text(f"  {number} {goal!s:<14} {goal.blue} one way, {goal.yellow} both ways")
    elif view.actor is not None and any(view.market):
        slots = (
            Text.assemble(f"{slot} ", _patch(patch))
            for slot, patch in enumerate(view.market, start=1)
        )
        yield Text.assemble("Market:  ", Text("  ").join(slots))
        if view.hand:
            yield Text.assemble("In hand: ", Text("  ").join(map(_patch, view.hand)))


def _patch(patch: Patch | None) -> Text:
    return Text(f" {spoken(patch)} ", STYLES[patch.colour]) if patch else Text("(empty)")
