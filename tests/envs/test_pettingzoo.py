from xml.etree import ElementTree

import numpy as np
import pytest

import catamaran

pytest.importorskip("pettingzoo")
from pettingzoo.test import api_test, render_test, seed_test

from catamaran.envs.pettingzoo import env

TABLES = [
    ("calico", {}),
    ("calico", {"players": 1}),
    ("calico", {"players": 4, "goals": "none", "reward": "points"}),
    ("calico", {"scenario": 2, "reward": "win"}),
    ("becalmed", {}),
    ("becalmed", {"players": 4, "one_whale_pod": True}),
    ("becalmed", {"yachts": "two-each", "both_must_finish": True}),
]


def totals_of_a_game(table, seed):
    table.reset(seed=seed)
    totals, rng = dict.fromkeys(table.agents, 0), np.random.default_rng(seed)
    for agent in table.agent_iter():
        seen, reward, over, _, _ = table.last()
        totals[agent] += reward
        table.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"])))
    return list(totals.values())


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_pettingzoos_own_checks_pass(game, options):
    api_test(env(game, **options))
    seed_test(lambda: env(game, **options))


@pytest.mark.parametrize("game", ["calico", "becalmed"])
def test_the_winner_gains_what_the_others_lose(game):
    table = env(game, players=3)
    totals = totals_of_a_game(table, seed=1)
    (winner,) = catamaran.load(table.unwrapped.record.to_json()).state.winners
    assert totals == [1 if seat == winner else -0.5 for seat in range(3)]


def test_points_add_up_to_the_score():
    table = env("calico", reward="points")
    assert tuple(totals_of_a_game(table, seed=1)) == table.unwrapped.record.state.scores


def test_a_seed_deals_as_it_does_everywhere_and_the_next_game_differs():
    table = env("calico", goals="none")
    table.reset(seed=7)
    deal = table.unwrapped.record.moves
    assert deal == catamaran.play("calico", ["random"] * 2, 7, goals="none").moves[: len(deal)]
    table.reset()
    assert table.unwrapped.record.moves != deal


def test_only_the_acting_agent_has_actions():
    table = env("becalmed")
    table.reset()
    assert [table.observe(agent)["action_mask"].sum() for agent in table.agents] == [1, 0]
    assert table.unwrapped.legal_moves == {0: "roll"}


def test_a_masked_action_forfeits_and_what_is_no_action_raises():
    table = env("becalmed")
    table.reset()
    for nonsense in (-1, 10_000, 0.5, None):
        with pytest.raises(catamaran.IllegalMove, match="an action is a number from 0"):
            table.step(nonsense)
    table.step(1)
    assert table.rewards == {"player_0": -1, "player_1": 0}
    assert all(table.terminations.values())
    assert table.infos["player_0"] == {"illegal_action": True}


@pytest.mark.parametrize("game", ["calico", "becalmed"])
def test_the_table_renders_as_text_and_as_a_picture(game, capsys):
    render_test(lambda render_mode=None: env(game, render_mode=render_mode or "human"))
    assert "Player 2" in capsys.readouterr().out
    text, picture = (env(game, render_mode=mode) for mode in ("ansi", "svg"))
    text.reset()
    picture.reset()
    assert "Player 2" in text.render()
    assert ElementTree.fromstring(picture.render()).tag.endswith("svg")


@pytest.mark.parametrize("wrong", [{"players": 5}, {"reward": "fame"}, {"render_mode": "film"}])
def test_a_wrong_setting_is_named(wrong):
    with pytest.raises(catamaran.InvalidOptions, match=next(iter(wrong))):
        env("calico", **wrong)
