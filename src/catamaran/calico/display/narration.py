"""The log, in words. It tells a seat only what that seat may know."""

from collections.abc import Iterator, Sequence

from catamaran.calico.display.words import spoken
from catamaran.calico.rules.goals import Goal
from catamaran.calico.rules.grid import GOAL_SPACES
from catamaran.calico.rules.moves import ChooseGoals, Draw, DrawCat, Offer, Place, Take
from catamaran.calico.rules.position import HAND_SIZE, Position, decided_by
from catamaran.calico.rules.quilt import BUTTON_POINTS, Earnings, Quilt
from catamaran.calico.rules.state import State
from catamaran.core.move import Move
from catamaran.core.text import counted, listed


def narrate(
    before: State, move: Move, after: State, names: Sequence[str], seat: int | None
) -> list[str]:
    lines = list(_tell(before, move, after, names, seat))
    return lines if after.actor is not None else [*lines, result(after, names)]


def _tell(
    before: State, move: Move, after: State, names: Sequence[str], seat: int | None
) -> Iterator[str]:
    name = names[before.turn]
    match move:
        case DrawCat(cat=cat):
            patterns = listed(move.patterns, "or")
            yield f"{cat.name.title()} wants {cat.wants} in {patterns}, for {cat.points} points."
        case Offer():
            yield f"{names[len(before.offers)]} is offered {listed(move.goals)}."
        case ChooseGoals():
            yield f"{name} puts {goals_in_words(move.goals)}."
        case Draw():
            yield from _tell_draw(before, move, after, names, seat)
        case Place():
            quilt = before.quilts[before.turn]
            patch, earned = spoken(move.patch), quilt.earnings(move.patch, move.cell, before.cats)
            if prizes := prizes_in_words(quilt, earned):
                yield f"{name} sews {patch} on {move.cell}, and earns {listed(prizes)}."
            else:
                yield f"{name} sews {patch} on {move.cell}."
        case Take():
            yield f"{name} takes {spoken(before.market[move.slot - 1])}."
            if after.discards:
                yield f"{spoken(after.discards[-1]).capitalize()} is discarded."


def _tell_draw(
    before: State, move: Draw, after: State, names: Sequence[str], seat: int | None
) -> Iterator[str]:
    dealt_to = before.seat_being_dealt
    if dealt_to is None:
        yield f"{spoken(move.patch).capitalize()} comes to the market."
    elif len(hand := after.dealt[dealt_to]) == HAND_SIZE:
        if dealt_to == seat:
            yield f"{names[dealt_to]} is dealt {listed(map(spoken, hand))}."
        else:
            yield f"{names[dealt_to]} is dealt two patches."


def goals_in_words(goals: Sequence[Goal]) -> str:
    return listed(f"{goal} on {space}" for goal, space in zip(goals, GOAL_SPACES, strict=True))


def prizes_in_words(quilt: Quilt, earned: Earnings) -> list[str]:
    """What a patch earns on a quilt that does not have it yet."""
    prizes = []
    if earned.button:
        prizes.append(f"a {earned.button} button (+{BUTTON_POINTS})")
    if earned.rainbow:
        prizes.append(f"the rainbow button (+{BUTTON_POINTS})")
    if earned.cat:
        prizes.append(f"a visit from {earned.cat.name.title()} (+{earned.cat.points})")
    for space, points in earned.goals:
        if points == quilt.goal_on(space).yellow:
            prizes.append(f"the goal on {space} both ways (+{points})")
        elif points:
            prizes.append(f"the goal on {space} one way (+{points})")
    return prizes


def result(position: Position, names: Sequence[str]) -> str:
    """Who won a finished game, and how any tie was broken."""
    winners = listed(names[seat] for seat in position.winners)
    if scenario := position.options.scenario:
        match len(position.winners):
            case 0:
                return f"Nobody passes scenario {scenario}."
            case 1:
                return f"{winners} passes scenario {scenario}."
        return f"{winners} pass scenario {scenario}."
    points = counted(max(position.scores), "point")
    if position.options.players == 1:
        return f"{winners} finishes with {points}."
    match decided_by(position.standings):
        case "points":
            return f"{winners} wins with {points}."
        case "cats":
            return f"{winners} wins with {points}: the tie goes to the most cats."
        case "buttons":
            return f"{winners} wins with {points}: the tie goes to the most buttons."
    return f"{winners} share the win with {points}."
