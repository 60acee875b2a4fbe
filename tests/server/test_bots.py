"""Bots that fail, wait for a compiler, or are cut off by a crash."""

import psutil
import pytest

from tests.server.clients import ANN, BOB, EASY, SPRINT, Browser, Program, play_out
from tests.support.server import Server, until

SHORT = {"course": SPRINT}


def rigged(folder, **more):
    return Server(folder, module="tests.server.rigged", **more)


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    with rigged(tmp_path_factory.mktemp("faulty")) as server:
        yield server


def assert_replaced(server, bot, cause):
    with server.client() as http:
        table = Browser(http).table("becalmed", {"bot": bot}, ANN, moves=["roll", "die 1"])
        assert table.turn()["ply"] == 3
        assert table.notices == [f"{bot} could not choose, so a simpler bot moved instead."]
    assert f"Table {table.id}, ply 2: the {bot} bot failed" in server.log
    assert cause in server.log


@pytest.mark.parametrize(
    ("bot", "cause"), [("raises", "overboard"), ("cheats", "IllegalMove"), ("dies", "died")]
)
def test_a_bot_that_fails_is_replaced_for_that_move_and_logged(faulty, bot, cause):
    assert_replaced(faulty, bot, cause)


def test_a_bot_that_overruns_is_stopped_and_replaced(tmp_path):
    with rigged(tmp_path, env={"SECONDS_TO_THINK": "2"}) as server:
        assert_replaced(server, "hangs", "stopped after 2 s")


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_bot_that_is_preparing_says_so_delays_nobody_and_resumes_after_a_crash(
    tmp_path, database
):
    with rigged(tmp_path, database=database) as server:
        with server.client() as http:
            table = Browser(http).table("becalmed", {"bot": "compiles"}, ANN, options=SHORT)
            until(lambda: table.state["preparing"] and list(tmp_path.glob("worker-*")))
            assert play_out(Program(http).table("becalmed", EASY, ANN, options=SHORT))["over"]
            assert table.state["ply"] == 0
        workers = psutil.Process(server.process.pid).children(recursive=True)
        assert workers
        server.kill()
        until(lambda: all(map(has_ended, workers)))

        (tmp_path / "compiled").touch()
        with server.start().client(cookies=http.cookies) as again:
            state = Browser(again).open(table).turn()
    assert [step["move"] for step in state["steps"]].count("roll") == 1
    assert (state["preparing"], state["notices"]) == (False, [])


def test_a_clock_that_was_running_at_a_crash_runs_out_once(tmp_path, database):
    with Server(tmp_path, database=database) as server:
        with server.client() as http:
            table = Browser(http).table("calico", ANN, BOB, clock=2)
        server.kill()
        with server.start().client(cookies=http.cookies) as again:
            tab = Browser(again).open(table)
            state = until(lambda: (state := tab.state)["ply"] > 5 and state)
    assert [(n["ply"], n["seat"]) for n in state["notices"] if n["ply"] <= 5] == [(5, 0)]
    assert state["steps"][5]["move"].startswith("goals ")
