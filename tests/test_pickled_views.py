"""A view that is sent to another process can be shown there, with nothing imported first."""

import json
import pickle
import subprocess
import sys

import pytest

import catamaran
from catamaran.games import GAMES

SHOW = """
import json, pickle, sys
views = pickle.load(sys.stdin.buffer)
print(json.dumps([[view.to_json(), view._repr_svg_(), str(view)] for view in views]))
"""


@pytest.mark.slow
def test_a_fresh_process_gives_the_same_data_and_picture():
    views = [catamaran.play(game, ["easy"] * 2, seed=1).until(30).state.view(0) for game in GAMES]
    shown = subprocess.check_output([sys.executable, "-c", SHOW], input=pickle.dumps(views))
    assert json.loads(shown) == [[view.to_json(), view._repr_svg_(), str(view)] for view in views]
