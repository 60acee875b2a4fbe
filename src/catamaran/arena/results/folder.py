"""A run's folder, filled as the games come in."""

import io
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from catamaran.arena.outcome import Forfeit, Outcome
from catamaran.arena.reproduce import repeat_command
from catamaran.arena.results import journal, spreadsheets
from catamaran.arena.schedule import Plan
from catamaran.core.contract import Json
from catamaran.core.files import naming, write_file

KEPT_FORFEITS = 100
"""Of each kind, for each bot: a broken bot may forfeit every game."""


class Incident(NamedTuple):
    """A forfeit, with all that its bot's author needs."""

    bot: int
    game: int
    forfeit: Forfeit
    record: Path
    command: str

    def describe(self, plan: Plan) -> str:
        where = f"game {self.game} at move {self.forfeit.ply + 1}"
        lines = (
            f"{plan.labels[self.bot]} forfeited {where}: it {self.forfeit.reason}",
            self.forfeit.traceback.rstrip(),
            f"The record: {self.record}",
            f"Repeat that decision: {self.command}",
        )
        return "\n".join(filter(None, lines))


class RunFolder(ExitStack):
    def __init__(self, path: Path, plan: Plan) -> None:
        super().__init__()
        self.path, self.plan = path, plan
        self.incidents: dict[tuple[int, str], list[Incident]] = {}
        with naming(path):
            path.mkdir(parents=True, exist_ok=True)
        journal.write_plan(path, plan)
        with naming(path / journal.GAMES):
            self.journal = self.enter_context((path / journal.GAMES).open("ab"))
        with naming(sheet := path / "games.csv"):
            self.sheet = self.enter_context(
                sheet.open("w", encoding=spreadsheets.ENCODING, newline="")
            )
        spreadsheets.write_rows(self.sheet, [spreadsheets.games_header(plan)])

    @property
    def first_incidents(self) -> list[Incident]:
        """One of each kind for each bot, in the order that they came."""
        return [incidents[0] for incidents in self.incidents.values()]

    def recover(self) -> Iterator[Outcome]:
        """The games of earlier sittings. A spreadsheet may have changed the CSV, so it is new."""
        for outcome in journal.recover_games(self.path, self.plan):
            spreadsheets.write_rows(self.sheet, [spreadsheets.game_row(self.plan, outcome)])
            self._note_incident(outcome)
            yield outcome

    def add(self, outcomes: Sequence[Outcome]) -> None:
        with naming(self.path):
            for outcome in outcomes:
                if self.plan.records and outcome.record:
                    _write(self._file("records", outcome), outcome.record)
                if (incident := self._note_incident(outcome)) and outcome.record:
                    _write(incident.record, outcome.record)
                    _write(incident.record.with_suffix(".txt"), incident.describe(self.plan) + "\n")
            self.journal.write(b"".join(map(journal.game_line, outcomes)))
            self.journal.flush()
            spreadsheets.write_rows(
                self.sheet, (spreadsheets.game_row(self.plan, each) for each in outcomes)
            )
            self.sheet.flush()

    def sum_up(self, results: Json) -> None:
        text = io.StringIO()
        spreadsheets.write_rows(text, spreadsheets.bot_rows(self.plan, results))
        write_file(self.path / "bots.csv", text.getvalue().encode(spreadsheets.ENCODING))

    def _note_incident(self, outcome: Outcome) -> Incident | None:
        if not (forfeit := outcome.forfeit):
            return None
        bot = outcome.bots[forfeit.seat]
        kept = self.incidents.setdefault((bot, forfeit.fault), [])
        if len(kept) == KEPT_FORFEITS:
            return None
        record = self._file("forfeits", outcome)
        command = repeat_command(self.plan, bot, outcome.seed, forfeit, record)
        kept.append(Incident(bot, outcome.number + 1, forfeit, record, command))
        return kept[-1]

    def _file(self, kind: str, outcome: Outcome) -> Path:
        return self.path / kind / f"game-{outcome.number + 1:06}.json"


def _write(path: Path, text: str) -> None:
    """Without waiting for the disk: a game lost in a crash is played again."""
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8", errors="replace")
