from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice

from catamaran.arena.workers.backends import Backend
from catamaran.arena.workers.dispatch import AHEAD, batches_on
from tests.support.arena import schedule_for


def test_few_batches_are_sent_ahead_of_one_that_is_stuck(monkeypatch):
    monkeypatch.setattr("catamaran.arena.workers.dispatch.POLL_SECONDS", 0)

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
