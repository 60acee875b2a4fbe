"""The guided game starts from a stored position, and its lessons promise what each move earns."""

import json
from pathlib import Path

import catamaran

TUTORIAL = json.loads(
    (Path(__file__).parents[2] / "web/src/games/calico/learn/tutorial.json").read_text(
        encoding="utf-8"
    )
)


def test_each_lesson_earns_what_it_teaches_and_nothing_else():
    record = {"format": 1, "game": "calico"} | {key: TUTORIAL[key] for key in ("options", "moves")}
    state = catamaran.load(record).state
    assert (state.actor, len(state.quilts[0].spaces)) == (0, 5)
    needed = TUTORIAL["lessons"]["goal"].split()[1]
    takes = [list(map(str, state.market)).index(needed) + 1, 1, 1]
    earned = []
    for move, slot in zip(TUTORIAL["lessons"].values(), takes, strict=True):
        preview = state.view(0).to_json()["previews"][move]
        earned.append((preview["points"], [token["name"] for token in preview["tokens"]]))
        state = state.play(move).play(f"take {slot}")
        while state.actor != 0:
            state = state.play(state.moves()[0])
    assert earned == [(3, ["yellow"]), (3, ["millie"]), (13, [])]
