"""catamaran score"""

import json
from pathlib import Path
from typing import Annotated

import typer

from catamaran.cli.flags import JsonFlag
from catamaran.core.errors import BadInput
from catamaran.core.files import read_text
from catamaran.core.record import parse_json
from catamaran.core.text import printable


def command(
    file: Annotated[Path, typer.Argument(help="A typed quilt.", readable=False)],
    as_json: JsonFlag = False,
) -> None:
    """Score a finished Calico quilt, over every order of sewing.

    Type the set-up, then the five rows inside the printed edge, with * for a goal space:

    \b
      board green
      cat millie dots stripes
      cat coconut ferns vines
      cat leo flowers quatrefoil
      goals aaa-bbb all-different aa-bb-cc
      pink-dots pink-vines navy-vines teal-ferns teal-dots
      yellow-dots green-ferns * teal-stripes purple-flowers
      ...
    """
    from catamaran.calico.companion.report import score_in_words, score_to_json
    from catamaran.calico.companion.scoring import score
    from catamaran.calico.companion.typed import load_quilt

    try:
        quilt = load_quilt(file)
    except BadInput:
        if not _is_record(file):
            raise
        name = printable(str(file))
        raise BadInput(
            f'{name} is a record, not a typed quilt. For its scores: catamaran replay "{name}"'
        ) from None
    result = score(quilt)
    print(json.dumps(score_to_json(result)) if as_json else score_in_words(result))


def _is_record(file: Path) -> bool:
    try:
        data = parse_json(read_text(file))
    except (BadInput, OSError):
        return False
    return isinstance(data, dict) and "moves" in data
