import json
from pathlib import Path

import pytest

import catamaran

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_case(case):
    state = catamaran.load(case["record"]).state
    found = {"actor": state.actor, "moves": sorted(state.moves()), "winners": list(state.winners)}
    expected = {key: sorted(v) if key == "moves" else v for key, v in case["expect"].items()}
    assert {key: found[key] for key in expected} == expected
