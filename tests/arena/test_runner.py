import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from types import SimpleNamespace

import psutil
import pytest

import catamaran
from catamaran import BadInput, arena
from catamaran.arena.workers.backends import cluster_backend
from tests.support.arena import bot, marked_processes, repeatable

pytestmark = pytest.mark.slow

RUN = {"games": 40, "seed": 1}


@pytest.fixture(scope="module")
def undisturbed():
    return repeatable(arena.run("calico", ["random", "random"], workers=1, **RUN))


def test_even_an_untidy_bot_gives_one_result_on_any_workers():
    def run(**where):
        return repeatable(arena.run("calico", [bot("Untidy"), "random"], **RUN, **where))

    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor:
        assert run(workers=1) == run(workers=3) == run(executor=executor, workers=1)


def test_an_object_plays_as_its_name_would_and_begins_each_game_afresh(undisturbed):
    class Counting:  # no worker can import it, as with a class in a notebook
        name, moves = "random", 0

        def choose(self, view, rng):
            self.moves += 1
            assert self.moves <= 44
            return rng.choice(view.moves())

    bots = [Counting(), catamaran.bot("calico", "random")]
    assert repeatable(arena.run("calico", bots, workers=1, **RUN)) == undisturbed


def test_an_object_that_a_worker_cannot_unpickle_stops_the_run():
    class Fragile:
        def choose(self, view, rng): ...

        def __reduce__(self):
            return int, ("no number",)

    with pytest.raises(BadInput, match=r"Fragile: a worker cannot unpickle it \(ValueError"):
        arena.run("calico", [Fragile()], workers=1)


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
    as_an_object = SimpleNamespace(name="random", choose=lambda view, rng: rng.choice(view.moves()))
    bots = [bot(f"Marked('{tmp_path / 'mark'}')"), as_an_object]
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
