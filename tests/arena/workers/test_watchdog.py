from types import SimpleNamespace

import pytest

from catamaran.arena.referee import Referee
from catamaran.arena.workers import watchdog
from catamaran.arena.workers.watchdog import SET_UP_TIME, SLACK, Watchdog
from tests.support.arena import schedule_for


def test_a_bot_has_the_set_up_time_to_warm_up_and_the_move_time_to_choose(tmp_path, monkeypatch):
    timers, limits = [], {"warm_up": set(), "choose": set()}
    faulthandler = SimpleNamespace(
        enable=lambda *_, **__: None,
        dump_traceback_later=lambda seconds, **_: timers.append(seconds - 2 * SLACK),
    )
    monkeypatch.setattr(watchdog, "faulthandler", faulthandler)

    class Noting:
        def warm_up(self, view):
            limits["warm_up"].add(timers[-1])

        def choose(self, view, rng):
            limits["choose"].add(timers[-1])
            return view.moves()[0]

    referee = Referee(schedule_for("calico", ["random"]), Watchdog(tmp_path, move_time=7))
    referee.makers = [Noting]
    referee.play(0)
    assert list(limits["warm_up"]) == [pytest.approx(SET_UP_TIME)]
    assert list(limits["choose"]) == [pytest.approx(7)]
