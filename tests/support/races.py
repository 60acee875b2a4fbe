"""Small courses and short races for Becalmed's tests."""

import catamaran
from catamaran.becalmed.courses.course import COLOURS
from catamaran.becalmed.game import BECALMED
from catamaran.core.log import turns_so_far
from catamaran.core.record import Record

NAMES = ("Ann", "Bo", "Cy", "Di")


def strait(length=14, **specials):
    """Every lane runs through s1, s2 and so on to one berth."""
    spots = [f"s{number}" for number in range(1, length + 1)]
    return {"lanes": {each: [f"{each}-start", *spots, "berth"] for each in COLOURS}, **specials}


def fork():
    return {
        "lanes": {
            "red": ["red-start", "a", "b", "w", "c", "d", "e", "f", "g", "berth"],
            "green": ["green-start", "a", "b", "n", "c", "d", "e", "f", "g", "berth"],
        },
        "white": ["w"],
        "orange": ["n"],
        "purple": ["d"],
    }


def tangle(width, layers):
    """Each spot of a layer leads to every spot of the next: ``width ** layers`` routes."""
    grid = [[f"t{layer}.{row}" for row in range(width)] for layer in range(layers)]
    paths = [
        ["in", *(grid[layer][(row + layer * turn) % width] for layer in range(layers)), "out"]
        for row in range(width)
        for turn in range(width if layers > 1 else 1)
    ]
    lanes = {each: [f"{each}-start", *paths[0], "berth"] for each in COLOURS}
    return {"lanes": lanes, "channels": paths, "white": [layer[0] for layer in grid]}


def raced(script, course=None, **options):
    """The record of a script such as ``3 s3 0 stay``: a number is a roll, a name a destination."""
    moves = []
    for word in script.split():
        moves += ["roll", f"die {word}"] if word.isdigit() else [word]
    return Record.begin(BECALMED, {"course": course or strait(), **options}).extended(moves)


def state_after(script, course=None, **options):
    return raced(script, course, **options).state


def last_words(script, course=None, **options):
    *_, turn = turns_so_far(BECALMED, raced(script, course, **options).steps())
    return [line.text for line in BECALMED.narrate(turn, NAMES, None)]


def states_of_a_race(bots, seed, **options):
    return [step.before for step in catamaran.play("becalmed", bots, seed, **options).steps()]


def finish(state, choose, rng):
    """The end of a race through the readable rules, with ``choose(state)`` for every seat."""
    while state.actor is not None:
        moves = state.moves()
        by_chance = state.actor == "chance" or len(moves) == 1
        state = state.play(rng.choice(moves) if by_chance else choose(state))
    return state
