"""catamaran odds"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from catamaran.becalmed import Odds, odds
from catamaran.becalmed.coach.odds import RACES
from catamaran.becalmed.rules.state import State
from catamaran.cli.flags import JsonFlag
from catamaran.core.errors import BadInput
from catamaran.core.files import naming
from catamaran.core.text import counted, listed, printable
from catamaran.games import load


def command(
    file: Annotated[Path, typer.Argument(help="A record of Becalmed, as JSON.", readable=False)],
    races: Annotated[int, typer.Option(help="How many to simulate, if not exact.")] = RACES,
    seed: Annotated[int, typer.Option(help="For the simulated races.")] = 0,
    as_json: JsonFlag = False,
) -> None:
    """Give the odds of a race of Becalmed, at the end of its record."""
    record = load(file)
    state = record.state
    with naming(file):
        if not isinstance(state, State):
            raise BadInput(f"odds are for Becalmed, and this is a game of {record.rules.title}")
    found = odds(state, races=races, seed=seed)
    print(
        json.dumps(found.to_json())
        if as_json
        else "\n".join(_lines(state, found, record.display_names))
    )


def _lines(state: State, found: Odds, names: Sequence[str]) -> Iterator[str]:
    course = state.options.course.title
    if state.actor is None:
        yield f"{course}, round {state.round}: the race is over."
    else:
        yield f"{course}, round {state.round}: {state.yacht.colour} to move."
    labels = [
        f"{printable(name)} ({listed(each.colour for each in state.yachts if each.seat == seat)})"
        for seat, name in enumerate(names)
    ]
    width, decimals = max(map(len, labels)), 3 if found.exact else 1
    for label, chance in zip([*labels, "A draw"], [*found.win, found.draw], strict=True):
        yield f"  {label:<{width}}  {chance:{decimals + 5}.{decimals}%}"
    if found.too_large:
        yield "This course is too large to solve."
    if not found.exact:
        races, margin = counted(found.races, "race"), found.margin * 100
        yield f"Estimated from {races}, to within {margin:.1f} points (95%)."
    elif state.actor is not None:
        yield "Exact, with best play on both sides."
