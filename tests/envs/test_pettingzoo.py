from xml.etree import ElementTree

import numpy as np
import pytest

import catamaran

pytest.importorskip("pettingzoo")
from pettingzoo.test import api_test, render_test, seed_test

from catamaran.envs.pettingzoo import env

SET_UPS = [
    ("calico", {}),
    ("calico", {"players": 1}),
    ("calico", {"players": 4, "goals": "none", "reward": "points"}),
    ("calico", {"scenario": 2, "reward": "win"}),
    ("becalmed", {}),
    ("becalmed", {"players": 4, "one_whale_pod": True}),
    ("becalmed", {"yachts": "two-each", "both_must_finish": True}),
]


def totals_of_a_game(aec, seed):
    aec.reset(seed=seed)
    totals, rng = dict.fromkeys(aec.agents, 0), np.random.default_rng(seed)
    for agent in aec.agent_iter():
        seen, reward, over, _, _ = aec.last()
        totals[agent] += reward
        aec.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"])))
    return list(totals.values())


@pytest.mark.parametrize(("game", "options"), SET_UPS)
def test_pettingzoos_own_checks_pass(game, options):
    api_test(env(game, **options))
    seed_test(lambda: env(game, **options))


@pytest.mark.parametrize("game", ["calico", "becalmed"])
def test_the_winner_gains_what_the_others_lose(game):
    aec = env(game, players=3)
    totals = totals_of_a_game(aec, seed=1)
    (winner,) = catamaran.load(aec.unwrapped.record.to_json()).state.winners
    assert totals == [1 if seat == winner else -0.5 for seat in range(3)]


def test_points_add_up_to_the_score():
    aec = env("calico", reward="points")
    assert tuple(totals_of_a_game(aec, seed=1)) == aec.unwrapped.record.state.scores


def test_a_seed_deals_as_it_does_everywhere_and_the_next_game_differs():
    aec = env("calico", goals="none")
    aec.reset(seed=7)
    deal = aec.unwrapped.record.moves
    assert deal == catamaran.play("calico", ["random"] * 2, 7, goals="none").moves[: len(deal)]
    aec.reset()
    assert aec.unwrapped.record.moves != deal


def test_only_the_acting_agent_has_actions():
    aec = env("becalmed")
    aec.reset()
    assert [aec.observe(agent)["action_mask"].sum() for agent in aec.agents] == [1, 0]
    assert aec.unwrapped.legal_moves == {0: "roll"}


def test_a_masked_action_forfeits_and_what_is_no_action_raises():
    aec = env("becalmed")
    aec.reset()
    for nonsense in (-1, 10_000, 0.5, None):
        with pytest.raises(catamaran.IllegalMove, match="an action is a number from 0"):
            aec.step(nonsense)
    aec.step(1)
    assert aec.rewards == {"player_0": -1, "player_1": 0}
    assert all(aec.terminations.values())
    assert aec.infos["player_0"] == {"illegal_action": True}


@pytest.mark.parametrize("game", ["calico", "becalmed"])
def test_the_game_renders_as_text_and_as_a_picture(game, capsys):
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


def test_calls_before_the_first_reset_get_pettingzoos_own_errors():
    table = env("calico")
    for call in (table.last, lambda: table.agents, lambda: table.agent_selection):
        with pytest.raises(AttributeError, match="before reset"):
            call()
    assert str(table) == "catamaran_calico_v0"
