"""A view as plain data, for the page."""

from typing_extensions import TypedDict

from catamaran.calico.view import View


class CalicoView(TypedDict):
    seat: int | None
    phase: str
    cats: dict[str, list[str]]
    quilts: list[dict[str, str]]
    hand: list[str]
    known: list[list[str]]
    market: list[str | None]


def view_to_json(view: View) -> CalicoView:
    return {
        "seat": view.seat,
        "phase": str(view.phase),
        "cats": {card.cat.name: list(map(str, card.patterns)) for card in view.cats},
        "quilts": [
            {str(cell): str(patch) for cell, patch in quilt.sewn.items()} for quilt in view.quilts
        ],
        "hand": list(map(str, view.hand)),
        "known": [list(map(str, known)) for known in view.known],
        "market": [str(patch) if patch else None for patch in view.market],
    }
