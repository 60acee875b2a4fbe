"""The daily quilt: a solo game that the date alone sets up, on any server and in any release."""

from datetime import UTC, date, datetime, timedelta

from catamaran.calico.game import CALICO
from catamaran.core.playing import play_out
from catamaran.core.record import Record

BOARD_ROTA = ("teal", "green", "purple", "yellow")
"""Frozen: another list would change the quilt of past dates."""
PAR_LEVEL = "master"
EARLIEST_ZONE, LATEST_ZONE = timedelta(hours=-12), timedelta(hours=14)


def seed_of(day: date) -> int:
    """Such as 20270314."""
    return int(f"{day:%Y%m%d}")


def blank_record(day: date) -> Record:
    board = BOARD_ROTA[day.toordinal() % len(BOARD_ROTA)]
    return Record.begin(CALICO, {"players": 1, "boards": [board]})


def par_moves(day: date) -> list[str]:
    """The strongest bot's game. Like a person, it does not see what the bag will bring."""
    played = play_out(blank_record(day), [CALICO.bot(PAR_LEVEL)], seed_of(day))
    return list(map(str, played.moves))


def is_today_somewhere(day: date, now: datetime | None = None) -> bool:
    now = now or datetime.now(UTC)
    return (now + EARLIEST_ZONE).date() <= day <= (now + LATEST_ZONE).date()
