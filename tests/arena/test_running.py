import json
import multiprocessing
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import islice

import psutil
import pytest

import catamaran
from catamaran import arena
from catamaran.arena.referee import Monitor, Referee
from catamaran.arena.workers.backends import Backend, cluster_backend, local_backend
from catamaran.arena.workers.dispatch import AHEAD, batches_on
from tests.support.arena import bot, marked_processes, repeatable, schedule_for

RUN = {"games": 40, "seed": 1}


@pytest.fixture(scope="module")
def undisturbed():
    return repeatable(arena.run("calico", ["random", "random"], workers=1, **RUN))


def outcomes_of(schedule):
    with local_backend(1) as backend:
        return [outcome for batch in batches_on(backend, schedule, 0) for outcome in batch]


@pytest.mark.parametrize("game", ["calico", "becalmed"])
def test_a_game_is_the_one_that_its_seed_gives_anywhere(game):
    outcome = Referee(schedule_for(game, ["easy", "random"], records=True), Monitor()).play(1)
    record = catamaran.play(game, ["random", "easy"], seed=outcome.seed)
    assert catamaran.load(json.loads(outcome.record)).moves == record.moves
    assert (outcome.scores, outcome.winners) == (record.state.scores, record.state.winners)


def test_even_an_untidy_bot_gives_one_result_on_any_workers():
    def run(**where):
        return repeatable(arena.run("calico", [bot("Untidy"), "random"], **RUN, **where))

    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor:
        assert run(workers=1) == run(workers=3) == run(executor=executor, workers=1)


def test_a_settled_run_stops_at_the_same_game_on_any_workers():
    one, two = (
        arena.run("calico", ["random", "easy"], seed=1, until_settled=True, workers=workers)
        for workers in (1, 2)
    )
    assert repeatable(one) == repeatable(two)
    assert one["games"] < 30
    assert (one["differences"][0]["ahead"], one["differences"][0]["settled"]) == (1, True)


def test_a_worker_killed_from_outside_changes_nothing(tmp_path, undisturbed):
    bots = [bot(f"Marked('{tmp_path / 'mark'}')"), "random"]
    with ThreadPoolExecutor(1) as background:
        results = background.submit(arena.run, "calico", bots, workers=2, **RUN)
        psutil.Process(marked_processes(tmp_path / "mark")[0]).kill()
        assert repeatable(results.result()) == undisturbed


def test_a_dask_worker_killed_midway_changes_nothing(tmp_path, undisturbed):
    distributed = pytest.importorskip("distributed")
    bots = [bot(f"Marked('{tmp_path / 'mark'}')"), "random"]
    with (
        distributed.LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            processes=True,
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        cluster_backend(cluster.scheduler_address) as backend,
        ThreadPoolExecutor(1) as background,
    ):
        assert backend.workers == 2
        results = background.submit(arena.run, "calico", bots, **backend._asdict(), **RUN)
        player, worker = marked_processes(tmp_path / "mark")
        assert worker in {nanny.pid for nanny in cluster.workers.values()}
        psutil.Process(worker).kill()
        psutil.Process(player).kill()
        assert repeatable(results.result()) == undisturbed


def test_a_worker_plays_a_bot_whose_file_is_not_on_its_machine(tmp_path):
    (file := tmp_path / "far.py").write_text("class Far:\n  def choose(self, *_):\n    far_away\n")
    schedule = schedule_for("calico", [str(file)], at_least=1, folder=str(tmp_path / "elsewhere"))
    file.unlink()
    (outcome,) = outcomes_of(schedule)
    assert "line 3, in choose\n    far_away" in outcome.forfeit.traceback


@pytest.mark.parametrize(
    ("how", "fault", "reason", "place"),
    [
        ("raises", "error", "raised ZeroDivisionError: division by zero", "return 1 / 0"),
        ("quits", "error", "raised SystemExit: 0", "sys.exit(0)"),
        ("cheats", "illegal", 'chose "take 9": the market', ""),
        ("forgets", "illegal", "chose null: that is not a move", ""),
        ("hangs", "time", "took more than 2 s over a move", "in hangs"),
        ("dies", "crash", "ended its process (exit status 7)", ""),
        ("crashes", "crash", "ended its process", "in crashes"),
    ],
)
def test_a_faulty_bot_forfeits_that_game_and_the_run_goes_on(how, fault, reason, place):
    schedule = schedule_for("calico", [bot(f"Faulty('{how}')"), "random"], at_least=2, move_time=2)
    lost, played = outcomes_of(schedule)
    assert (lost.forfeit.seat, lost.forfeit.fault, lost.winners) == (0, fault, (1,))
    assert reason in lost.forfeit.reason
    assert place in lost.forfeit.traceback
    assert "referee.py" not in lost.forfeit.traceback
    record = catamaran.load(json.loads(lost.record))
    assert [step.before.actor for step in record.steps()].count(0) == 2
    assert (record.state.actor, len(record.moves)) == (0, lost.forfeit.ply)
    assert played.forfeit is None


def test_a_slow_move_forfeits_though_it_comes_in_the_end():
    schedule = schedule_for("calico", [bot("Dawdles(choosing=0.02)")], move_time=0.01)
    assert Referee(schedule, Monitor()).play(0).forfeit.fault == "time"


def test_warming_up_is_off_the_clock():
    (outcome,) = outcomes_of(
        schedule_for("calico", [bot("Dawdles(warming=2.5)")], at_least=1, move_time=2)
    )
    assert outcome.forfeit is None
    assert outcome.seconds > 2.5


def test_a_bot_that_kills_its_process_as_it_loads_is_refused(tmp_path):
    (tmp_path / "fatal.py").write_text("import os\nos._exit(3)\n")
    with pytest.raises(catamaran.BadInput, match=r"fatal\.py: it ended its process .* it loaded"):
        arena.run("calico", [str(tmp_path / "fatal.py")], games=1, workers=1)


def test_few_batches_are_sent_ahead_of_one_that_is_stuck():
    class FirstNeverEnds(ThreadPoolExecutor):
        sent = 0

        def submit(self, *task):
            self.sent += 1
            future = Future()
            if self.sent > 1:
                future.set_result([])
            return future

    executor = FirstNeverEnds()
    batches = batches_on(
        Backend(executor, 1), schedule_for("calico", ["random"], at_least=10**6), 0
    )
    assert not any(islice(batches, AHEAD + 2))
    assert executor.sent == AHEAD
