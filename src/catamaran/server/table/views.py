"""A table as one caller may see it. Nothing here reads a state but through a seat's view."""

import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic_core import to_json

from catamaran.core.contract import CHANCE
from catamaran.core.record import Step
from catamaran.server.http.errors import Conflict, Forbidden, NotFound
from catamaran.server.http.schemas.answers import TableState
from catamaran.server.http.schemas.page import DiceProof, NoticeInfo, PageTable, Replay, StepInfo
from catamaran.server.live.rooms import Presence
from catamaran.server.table.actions import may_move
from catamaran.server.table.creation import may_undo
from catamaran.server.table.keys import Holder
from catamaran.server.table.table import Table

STEPS_WITH_VIEWS = 40
STEPS_IN_THE_LOG = 1000
STEPS_A_REPLAY_PAGE = 500
CHOICES_A_REPLAY_PAGE = 20_000


def seat_shown(table: Table, who: Holder) -> int | None:
    """The caller's seat that acts, or else their first."""
    seats, actor = table.seats_played(who), table.state.actor
    if isinstance(actor, int) and actor in seats:
        return actor
    return seats[0] if seats else None


def table_state(table: Table, who: Holder) -> bytes:
    """The public state as JSON, made once for a move's answer and all the sockets alike."""
    seat, _ = viewer = seat_shown(table, who), may_move(table, who)
    if viewer not in table.answers:
        table.answers[viewer] = to_json(_state(table, who, seat))
    return table.answers[viewer]


def page_table(table: Table, who: Holder, presence: Presence, ply: int, notices: int) -> PageTable:
    """The table, with the moves from ``ply`` on and the notices after the first ``notices``."""
    reader, settings, mine = _reader(table, who), table.settings, table.seats_held(who)
    state = _state(table, who, seat_shown(table, who) if may_move(table, who) else reader)
    state["players"] = table.names
    actor = table.state.actor
    timed = table.due is not None and isinstance(actor, int) and not table.seats[actor].bot
    return {
        **state,
        "version": table.version,
        "options": table.record.options,
        "seats": [
            {
                "name": name,
                "kind": seat.kind,
                "bot": seat.bot,
                "yours": index in mine,
                "connected": index in presence.seats,
                "wins": seat.wins + (index in table.state.winners),
            }
            for index, (seat, name) in enumerate(zip(table.seats, table.names, strict=True))
        ],
        "host": table.host.matches(who),
        "watchers": presence.watchers,
        "practice": settings.practice,
        "betting": settings.betting,
        "hints": settings.hints,
        "real_dice": settings.dice == "real",
        "tag": settings.tag,
        "clock": settings.clock,
        "seconds_left": max(0.0, table.due - time.time()) if timed and table.due else None,
        "preparing": table.preparing,
        "can_undo": may_undo(table, who),
        "rematch": table.successor if table.over else None,
        "closed": table.closed,
        "replaced_by": table.successor if table.closed else None,
        "steps": _missed_steps(table, ply, reader, state),
        "notices": [
            NoticeInfo(
                number=n.number,
                ply=n.ply,
                kind=n.kind,
                seat=n.seat,
                name=n.name,
                text=n.text,
                at=n.at,
            )
            for n in table.notices
            if n.number > notices
        ],
    }


def replay(table: Table, who: Holder, seat: int | None, start: int) -> Replay:
    """Any seat's side of a finished game; of an unfinished one, only the caller's."""
    if seat is None:
        seat = _reader(table, who)
    elif seat >= len(table.seats):
        raise NotFound(f"this table has no seat {seat}")
    elif _has_secrets(table) and seat not in table.seats_played(who):
        raise Forbidden("another player's hand stays hidden until the game is over")
    steps = list(_page_of(table.steps_since(start)))
    opening = steps[0].before if steps else table.state
    return {
        "id": table.id,
        "game": table.rules.name,
        "players": table.names,
        "seat": seat,
        "plies": table.ply,
        "opening": opening.view(seat).to_json(),
        "opening_scores": list(opening.scores),
        "options": table.record.options,
        "steps": [
            _step(table, ply, step, seat, step.after.view(seat).to_json())
            for ply, step in enumerate(steps, start)
        ],
    }


def record(table: Table, who: Holder) -> dict[str, Any]:
    if _has_secrets(table) and len(table.seats_played(who)) < len(table.seats):
        raise Forbidden("the record would show the other hands; it opens when the game is over")
    return table.full_record.to_json()


def dice_proof(table: Table) -> DiceProof:
    if (proof := table.proof) is None:
        raise Conflict("this table has no proof" if table.over else "the game is not over yet")
    lots = (
        (ply, table.rules.lot(step.before), step.move)
        for ply, step in enumerate(table.record.steps())
        if step.before.actor == CHANCE
    )
    return {
        "fairness": {
            "commitment": proof.commitment,
            "seed": proof.seed,
            "entropy": [*proof.entropy],
        },
        "draws": [
            {"ply": ply, "label": lot.label, "outcomes": _texts(lot.outcomes), "move": str(move)}
            for ply, lot, move in lots
        ],
    }


def _state(table: Table, who: Holder, seat: int | None) -> TableState:
    state = table.state
    return {
        "id": table.id,
        "game": table.rules.name,
        "players": table.players,
        "commitment": table.commitment,
        "ply": table.ply,
        "seat": seat,
        "waiting": table.waiting,
        "actor": state.actor,
        "moves": _texts(state.moves()) if may_move(table, who) else [],
        "view": state.view(seat).to_json(),
        "scores": list(state.scores),
        "winners": list(state.winners),
        "over": table.over,
    }


def _page_of(steps: Sequence[Step]) -> Iterator[Step]:
    """A view previews every choice, so a course with hundreds of them a roll gets short pages."""
    choices = 0
    for step in steps[:STEPS_A_REPLAY_PAGE]:
        yield step
        choices += 0 if step.after.actor == CHANCE else len(step.after.moves())
        if choices > CHOICES_A_REPLAY_PAGE:
            return


def _has_secrets(table: Table) -> bool:
    return table.rules.has_secrets and not table.over


def _reader(table: Table, who: Holder) -> int | None:
    """Whose log the page shows. People who share a screen must not read each other's hands."""
    seats = table.seats_played(who)
    return seats[0] if seats and (len(seats) == 1 or not _has_secrets(table)) else None


def _missed_steps(table: Table, ply: int, seat: int | None, now: TableState) -> list[StepInfo]:
    start = max(ply, table.ply - STEPS_IN_THE_LOG)
    steps = table.steps_since(start)

    def view_after(step: Step) -> Mapping[str, Any] | None:
        if step is steps[-1] and seat == now["seat"]:
            return now["view"]
        mid_move = step.after.actor == CHANCE and table.settings.dice != "real"
        if mid_move or len(steps) > STEPS_WITH_VIEWS:
            return None
        return step.after.view(seat).to_json()

    return [_step(table, at, step, seat, view_after(step)) for at, step in enumerate(steps, start)]


def _step(
    table: Table, ply: int, step: Step, seat: int | None, view: Mapping[str, Any] | None
) -> StepInfo:
    hidden = step.before.actor == CHANCE and _has_secrets(table)
    return {
        "ply": ply,
        "actor": step.before.actor,
        "move": None if hidden else str(step.move),
        "log": table.rules.narrate(*step, table.names, seat),
        "scores": list(step.after.scores),
        "view": view,
    }


def _texts(moves: Sequence[str]) -> list[str]:
    return list(map(str, moves))
