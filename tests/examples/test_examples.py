import csv
import re
import runpy
import sys
from pathlib import Path

import pytest

import catamaran
from catamaran import arena
from catamaran.core.bot_loader import load_bot
from catamaran.games import GAMES

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"


@pytest.fixture(autouse=True)
def own_path(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


@pytest.mark.slow
def test_the_ten_line_bot_is_ten_lines_and_beats_random():
    assert len((EXAMPLES / "greedy.py").read_text().splitlines()) <= 10
    bots = [f"{EXAMPLES / 'greedy.py'}:Greedy", "random"]
    results = arena.run("calico", bots, seed=1, until_settled=True, workers=1)
    (difference,) = results["differences"]
    assert (difference["ahead"], difference["settled"]) == (0, True)
    assert results["bots"][0]["forfeits"] == 0


def test_the_manual_shows_the_ten_line_bot_as_it_is():
    code = (EXAMPLES / "greedy.py").read_text().partition("\n\n\n")[2]
    assert f"```python\n{code}```" in (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")


@pytest.mark.slow
def test_searching_deeper_scores_more():
    def score(depth):
        bot = load_bot(GAMES["calico"], f"{EXAMPLES / 'search.py'}:Search(depth={depth})")
        return catamaran.play("calico", [bot], seed=1).state.scores[0]

    assert score(3) > score(1)


@pytest.mark.parametrize("game", GAMES)
def test_the_search_bot_plays_either_game_against_a_rival(game):
    bot = load_bot(GAMES[game], f"{EXAMPLES / 'search.py'}:Search(depth=2, samples=2)")
    assert catamaran.play(game, ["random", bot], seed=1).state.winners


@pytest.mark.slow
def test_the_analysis_reads_a_hundred_thousand_games(capsys, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["analyse_games.py"])
    runpy.run_path(str(EXAMPLES / "analyse_games.py"))
    out = capsys.readouterr().out
    assert out.startswith("100,000 games.")
    shares = [float(share) for share in re.findall(r"on top in ([\d.]+)%", out)]
    assert (len(shares), sum(shares)) == (4, pytest.approx(100, abs=0.2))


@pytest.mark.slow
def test_the_data_set_has_a_row_for_each_position(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = runpy.run_path(str(EXAMPLES / "label_positions.py"))
    late = catamaran.play("calico", ["easy"], seed=1).until(-6).state
    game = catamaran.play("calico", ["easy"], seed=1, start=late)
    example["write"]([game])
    rows = list(csv.DictReader(Path("positions.csv").read_text().splitlines()))
    assert [row["spaces_left"] for row in rows] == ["2", "1"]
    assert float(rows[-1]["worth"]) == pytest.approx(game.state.scores[0])


@pytest.mark.slow
def test_the_policy_learns_to_beat_easy_at_the_family_game(tmp_path, monkeypatch):
    pytest.importorskip("gymnasium")
    monkeypatch.chdir(tmp_path)
    example = runpy.run_path(str(EXAMPLES / "train_policy.py"))

    def total(bot):
        games = (catamaran.play("calico", [bot], seed, goals="none") for seed in range(25))
        return sum(game.state.scores[0] for game in games)

    example["train"](55_000)
    assert total(example["Policy"]()) > total("easy")
    assert catamaran.play("calico", [example["Policy"]()] * 3, seed=1).state.winners
