"""Set-ups and positions for tests of either game."""

from hypothesis import strategies as st

import catamaran
from catamaran.becalmed.courses.files import BUILT_IN
from catamaran.calico.rules.boards import BOARDS
from catamaran.calico.rules.cats import CATS
from catamaran.calico.rules.goals import GOALS
from catamaran.calico.rules.options import TIES
from catamaran.core.record import Record
from catamaran.games import GAMES


def _some(choices, count):
    return st.permutations(list(choices)).map(lambda names: names[:count])


@st.composite
def calico_options(draw):
    players = draw(st.integers(1, 4))
    preset = st.one_of(
        st.fixed_dictionaries(
            {},
            optional={
                "cats": _some(CATS, 3),
                "goals": st.sampled_from(["draft", "none"]) | _some(GOALS, 3),
            },
        ),
        st.just({"beginner": True}),
        st.fixed_dictionaries({"scenario": st.integers(1, 10)}),
    )
    return draw(preset) | {
        "players": players,
        "boards": draw(st.none() | _some(BOARDS, players)),
        "lower_variance": players <= 2 and draw(st.booleans()),
        "ties": draw(st.sampled_from(TIES)),
    }


@st.composite
def small_courses(draw):
    """Four lanes that cross at random. Spots are in one order, so no lane can make a circle."""
    spots = [f"s{number}" for number in range(draw(st.integers(4, 14)))]
    lanes = {
        yacht: [f"{yacht}-start", *(s for s in spots if draw(st.booleans())), f"{yacht}-berth"]
        for yacht in ("red", "green", "blue", "yellow")
    }
    course = {"lanes": lanes, "white": [], "orange": [], "purple": []}
    for spot in spots:
        colour = draw(st.sampled_from([None, None, "white", "orange", "purple"]))
        if colour and any(spot in lane for lane in lanes.values()):
            course[colour].append(spot)
    return course


@st.composite
def becalmed_options(draw):
    players = draw(st.integers(2, 4))
    pairs = ["red-green", "blue-yellow", "two-each"] if players == 2 else ["red-green"]
    yachts = draw(st.sampled_from(pairs))
    return {
        "players": players,
        "yachts": yachts,
        "course": draw(st.sampled_from(list(BUILT_IN)) | small_courses()),
        "nought_rolls_again": draw(st.booleans()),
        "one_whale_pod": draw(st.booleans()),
        "both_must_finish": yachts == "two-each" and draw(st.booleans()),
    }


OPTIONS = {"calico": calico_options(), "becalmed": becalmed_options()}


def random_move(state, rng):
    if chances := state.chances():
        return rng.choices(list(chances), list(chances.values()))[0]
    return rng.choice(state.moves())


def after(game, *moves, **options):
    return Record.begin(GAMES[game], options).extended(moves).state


def calico_until(verb, seed=1, **options):
    """A game between easy bots, stopped before its first move of that kind."""
    record = catamaran.play("calico", ["easy"] * options.pop("players", 2), seed=seed, **options)
    return record.until(next(ply for ply, move in enumerate(record.moves) if move.verb == verb))
