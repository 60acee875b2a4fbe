"""A game that is only added to the list plays in the terminal, the server and the arena."""

import json
from pathlib import Path

import pytest

from tests.server.clients import ANN, EASY, OPEN, Browser, ok, play_out, refused
from tests.support.cli import catamaran
from tests.support.server import Server

pytestmark = pytest.mark.slow

WITH_REDRAW = {"PYTHONPATH": str(Path(__file__).parent)}


def output(*arguments, **more):
    result = catamaran(*arguments, env=WITH_REDRAW, **more)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_it_is_played_saved_and_reviewed_in_the_terminal(tmp_path):
    file = tmp_path / "game.json"
    flags = ["--seats", "Ann,easy", "--highest", 9, "--seed", 1, "--save", file]
    shown = output("play", "redraw", *flags, typed="fold\nswap\n")
    assert '"fold" is not a move' in shown
    assert "Ann chose to swap." in shown
    assert shown.count("Your card is") == 2
    assert json.loads(file.read_bytes())["options"] == {"players": 2, "highest": 9}
    decisions = json.loads(output("review", file, "--json"))["decisions"]
    assert (decisions[0]["seat"], decisions[0]["move"]) == (0, "swap")


def test_it_is_served_with_its_secrets_kept_and_its_deal_proved(tmp_path):
    server = Server(tmp_path, env=WITH_REDRAW, fresh=True)
    with server, server.client() as a, server.client() as b:
        assert "RedrawView" in ok(a.get("/openapi.json"))["components"]["schemas"]
        ann = Browser(a).table("redraw", ANN, OPEN, EASY, hints=True)
        bob = Browser(b).join(ann)
        seen = [[bool(card) for card in tab.state["view"]["cards"]] for tab in (ann, bob)]
        assert seen == [[True, False, False], [False, True, False]]
        refused(ann.get("/record"), 403)
        hints = ok(a.post(f"/ui/tables/{ann.id}/hint", params={"ply": 3}))
        assert {hint["move"] for hint in hints["best"]} == {"keep", "swap"}
        end = play_out(ann, bob)
        assert [game["score"] for game in ok(a.get("/ui/statistics"))] == end["scores"][:1]
        record = ok(ann.get("/record"))
    assert "fairness" in record
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert json.loads(output("replay", tmp_path / "game.json", "--json"))["scores"] == end["scores"]


def test_its_bots_meet_in_the_arena(tmp_path):
    flags = ["--games", 400, "--seed", 1, "--workers", 2, "--out", tmp_path / "run", "--json"]
    results = json.loads(output("arena", "redraw", "easy", "random", *flags))
    assert results["games"] == 400
    easy, random = results["bots"]
    assert (easy["forfeits"], random["forfeits"]) == (0, 0)
    assert easy["mean"] > random["mean"]
