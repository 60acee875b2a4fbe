"""The guided game starts from a stored position, and its lessons promise what each move earns."""

import json
from pathlib import Path
from random import Random

import pytest

import catamaran

TUTORIAL = json.loads(
    (Path(__file__).parents[2] / "web/src/games/calico/learn/tutorial.json").read_text(
        encoding="utf-8"
    )
)


@pytest.mark.parametrize("seed", range(5))
def test_each_lesson_earns_what_it_teaches_whatever_the_rival_does(seed):
    record = {"format": 1, "game": "calico"} | {key: TUTORIAL[key] for key in ("options", "moves")}
    state, script, rng = catamaran.load(record).state, TUTORIAL["script"], Random(seed)
    placements = script[::6]
    needed = iter(move.split()[1] for move in placements[2:])
    earned = []
    for move in script:
        if state.actor == 1:
            state = state.play(rng.choice(state.moves()))
        elif move.startswith("take"):
            market = list(map(str, state.market))
            state = state.play(f"take {market.index(next(needed, market[0])) + 1}")
        else:
            if preview := state.view(0).to_json()["previews"].get(move):
                earned.append((preview["points"], [token["name"] for token in preview["tokens"]]))
            state = state.play(move)
    assert earned == [
        (3, ["yellow"]),
        (3, ["millie"]),
        (5, ["rumi"]),
        (13, []),
        (6, ["purple", "rainbow"]),
        (7, []),
    ]
