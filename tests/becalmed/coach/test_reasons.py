import re
from collections import Counter

import pytest

from catamaran.becalmed.coach.phrases import percentages
from catamaran.becalmed.coach.reasons import LEVEL
from catamaran.becalmed.engine.interface import engine_for
from catamaran.becalmed.game import BECALMED
from catamaran.becalmed.rules.moves import Sail
from tests.support.races import state_after, states_of_a_race, strait

pytestmark = pytest.mark.slow

COACH = BECALMED.coach()
FAULT = re.compile(
    r", but |^(passes up|is held by|misses|makes do|drops back|gains (only|no)|gives up|has slower"
    r"|plays too safe|takes a needless|lets \w+|has less chance|runs into|risks|is less well"
    r"|did a little worse|gets in the way of its|keeps the whales away|leaves .+ a clearer run"
    r"|leaves (only|no).+ to (finish|catch)|leaves \d.+ without clear)"
)
CHANGE = re.compile(r"Your chance of (winning falls|losing rises) from ([\d.]+)% to ([\d.]+)%: ")


def said(script, move, course, **options):
    state = state_after(script, course, **options)
    view, move = state.view(state.actor), BECALMED.read_move(state, move)
    worths = {each: worth.value for each, worth in COACH.worths(view).items()}
    best = max(worths, key=worths.get)
    why = COACH.explain(view, move, best, worths[best] - worths[move])["why"]
    return COACH.reason(view, move), why


@pytest.mark.parametrize(
    ("script", "move", "course", "expected"),
    [
        ("3 s3 0 2", "s5", strait(white=["s5"]), "blocks green for about"),
        ("2", "s2", strait(orange=["s2"]), "is the only move, and misses a turn in the calm"),
        ("5 s5", "stay", strait(purple=["s5"]), "passes up a free roll"),
        ("5 s5", "roll", strait(purple=["s5"]), "takes a free roll"),
        ("5 s5 0 2", "s3", strait(), "drops back 2 spots"),
        (
            "2 s2 6 s6 1",
            "s3",
            strait(orange=["s3"]),
            "2 spots nearer home, but misses a turn in the calm",
        ),
        ("2 s2 6 s6 1", "s1", strait(orange=["s3"]), "keeps clear of the calm"),
        ("3 s3 0 2", "home", strait(4), "reaches harbour, which secures at least a draw"),
        ("6 home 6", "home", strait(4), "reaches harbour and draws"),
    ],
)
def test_a_reason_says_what_decides(script, move, course, expected):
    assert expected in said(script, move, course)[0]


def test_a_loss_is_told_in_chances_and_then_in_turns():
    _, why = said("5 s5 0 2", "s3", strait())
    assert (
        CHANGE.sub("", why) == "red drops back 2 spots, which costs about a turn and a half in all."
    )


def test_a_loss_from_a_longer_search_still_reads_as_a_fall():
    state = state_after("5 s5 0 2", strait())
    why = COACH.explain(state.view(0), Sail("s7"), Sail("s3"), 0.1)["why"]
    _, before, after = CHANGE.match(why).groups()
    assert float(before) - float(after) == 5


@pytest.mark.parametrize(
    ("chances", "expected"),
    [
        ((0.61, 0.48), ["61%", "48%"]),
        ((0.402, 0.399), ["40.2%", "39.9%"]),
        ((1, 0.997), ["100%", "99.7%"]),
    ],
)
def test_two_chances_never_read_alike_nor_as_a_false_certainty(chances, expected):
    assert percentages(*chances) == expected


def turns_alone(state, move):
    """Straight from the single yacht's table: a roll to come is a turn in hand."""
    engine, after = engine_for(state.options), state.play(move)
    spot = engine.numbers[after.yachts[state.turn].spot]
    place = engine.board.landing[spot] if isinstance(move, Sail) else spot
    return engine.turns[place] - (after.phase in ("wind", "rolling"))


@pytest.mark.parametrize(
    ("races", "options"),
    [
        (6, {}),
        (6, {"course": "fastnet"}),
        (6, {"course": "fastnet", "one_whale_pod": True, "nought_rolls_again": True}),
        (3, {"course": "fastnet", "players": 3}),
        (2, {"course": "fastnet", "yachts": "two-each", "both_must_finish": True}),
    ],
)
def test_every_reason_agrees_with_the_ranking(races, options, monkeypatch):
    monkeypatch.setattr("catamaran.becalmed.coach.coach.COACH_RACES", 300)
    bots, seen = ["medium"] * options.get("players", 2), Counter()
    for state in (
        each for seed in range(races) for each in states_of_a_race(bots, seed, **options)
    ):
        if state.actor == "chance" or len(state.moves()) < 2:
            continue
        view = state.view(state.actor)
        worths = {move: worth.value for move, worth in COACH.worths(view).items()}
        best = max(worths, key=worths.get)
        for move, worth in worths.items():
            reason, loss = COACH.reason(view, move), worths[best] - worth
            assert bool(FAULT.search(reason)) == (loss > LEVEL), reason
            if loss <= LEVEL:
                continue
            why = COACH.explain(view, move, best, loss)["why"]
            change, before, after = CHANGE.match(why).groups()
            assert (float(before) > float(after)) == (change == "winning falls"), why
            assert before != after
            assert reason in why
            if re.search("in all|that costs", why):
                assert turns_alone(state, move) > turns_alone(state, best), why
            seen["vague" if re.search("less well placed|trial races", why) else "specific"] += 1
    assert seen["specific"] > max(20, 5 * seen["vague"])
