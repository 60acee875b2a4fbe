"""What master does, and what it gains by it: the figures of docs/strategy.md.

Usage: python benchmarks/strategy.py calico [--records FOLDER]
       python benchmarks/strategy.py becalmed

Calico's games are the duel of calico_levels.py, which takes a quarter of an hour to play.
``--records`` names a folder that keeps them, as SEED.json, for the next run.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import sqrt
from pathlib import Path

from calico_levels import FIRST_SEED
from intervals import Z_95

import catamaran
from catamaran import Record
from catamaran.becalmed.courses.course import CALM, WHALES, WIND
from catamaran.becalmed.courses.routes import FINISH
from catamaran.becalmed.rules.moves import ROLL, STAY, Sail
from catamaran.becalmed.rules.state import State as Race
from catamaran.calico.rules.grid import GOAL_SPACES
from catamaran.calico.rules.moves import Place
from catamaran.calico.rules.quilt import Quilt

DUELS, RACES = 200, 600
COURSES = ("atlantic", "fastnet", "magellan")
TURNS = (5, 10, 15, 20)

Facts = Iterator[tuple[str, float]]
"""What one game shows, by label. A share is made of truths."""


def duel(seed: int, folder: Path | None) -> Record:
    path = folder and folder / f"{seed}.json"
    if path and path.exists():
        return catamaran.load(path)
    record = catamaran.play("calico", ["hard", "master"] if seed % 2 else ["master", "hard"], seed)
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        record.save(path)
    return record


def quilt_facts(record: Record, seat: int) -> Facts:
    end, quilt = record.state, record.state.quilts[seat]
    yield "score", quilt.score
    for source, points in quilt.sources._asdict().items():
        yield f"score from {source}", points
    yield "buttons, without the rainbow", len(quilt.buttons)
    yield "buttons: the rainbow", quilt.has_rainbow
    for goal in end.offers[seat]:
        yield f"goal {goal.name}: kept", goal in quilt.goals
    for space, goal in quilt.goal_tiles:
        ways = goal.open_ways(quilt.ring(space))
        for label in (f"goal {goal.name}", f"space {space}", "any goal"):
            yield f"{label}: points", goal.points(quilt.ring(space))
            yield f"{label}: met both ways", len(ways) == 2
            yield f"{label}: met one way", len(ways) == 1
            yield f"{label}: missed", not ways
        for each in GOAL_SPACES:
            yield f"goal {goal.name}: put on {each}", each == space
        if len(ways) == 1:
            yield "any goal met one way: by pattern", ways == ["pattern"]
    for cat, _ in end.cats:
        tokens = sum(token.cat == cat for token in quilt.cats)
        yield f"cat {cat.name}: points", tokens * cat.points
        yield f"cat {cat.name}: at least one", tokens > 0
    sewing = (step for step in record.steps() if step.before.actor == seat)
    yield from giving_up(
        [after.quilts[seat] for _, move, after in sewing if isinstance(move, Place)]
    )


def giving_up(quilts: list[Quilt]) -> Facts:
    """From the quilt after each turn."""
    for space, goal in quilts[-1].goal_tiles:
        rings = [quilt.ring(space) for quilt in quilts]
        ways = [len(goal.open_ways(ring)) for ring in rings]
        for turn in TURNS:
            yield f"turn {turn:2}: goals open both ways", ways[turn - 1] == 2
            yield f"turn {turn:2}: goals given up", ways[turn - 1] == 0
        if 0 in ways:
            yield "given up: on turn", ways.index(0) + 1
            yield "given up: by the last patch of its ring", len(rings[ways.index(0)]) == 6


def race_facts(record: Record) -> Facts:
    for before, move, _ in record.steps():
        if before.actor == "chance":
            continue
        if STAY in before.moves():
            yield "takes the wind's roll", move == ROLL
        elif isinstance(move, Sail) and ROLL not in before.moves():
            yield from sail_facts(before, move.spot)


def sail_facts(race: Race, chosen: str) -> Facts:
    course, spots = race.options.course, [sail.spot for sail in race.moves()]
    if FINISH in spots:
        return
    to_go, special = course.to_go, course.specials.get
    ahead = [spot for spot in spots if to_go[spot] < to_go[race.yacht.spot]]
    clear_ahead = any(special(spot) not in (WHALES, CALM) for spot in ahead)
    clear_astern = any(special(spot) not in (WHALES, CALM) for spot in spots if spot not in ahead)
    if any(special(spot) == WIND for spot in ahead) and any(special(s) != WIND for s in ahead):
        yield "wind ahead, and another spot: takes the wind", special(chosen) == WIND
    for hazard, name in ((WHALES, "whales"), (CALM, "calm")):
        if any(special(spot) == hazard for spot in ahead) and clear_ahead:
            yield f"{name} or clear water ahead: takes the {name}", special(chosen) == hazard
        if ahead and all(special(spot) == hazard for spot in ahead) and clear_astern:
            yield f"only {name} ahead: turns back", chosen not in ahead


def report(games: Iterable[Facts]) -> None:
    """One game's facts are not independent, so each interval treats a game as one sample."""
    found: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for game, facts in enumerate(games):
        for label, value in facts:
            found[label][game].append(value)
    for label, by_game in sorted(found.items()):
        values = [value for each in by_game.values() for value in each]
        mean = sum(values) / len(values)
        squares = sum((sum(each) - mean * len(each)) ** 2 for each in by_game.values())
        margin = Z_95 * sqrt(squares * len(by_game) / max(1, len(by_game) - 1)) / len(values)
        form = ".1%" if isinstance(values[0], bool) else ".1f"
        print(f"{label}: {mean:{form}} ± {margin:{form}}, of {len(values)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("calico", "becalmed"))
    parser.add_argument("--records", type=Path, metavar="FOLDER")
    given = parser.parse_args()
    if given.game == "calico":
        seeds = range(FIRST_SEED, FIRST_SEED + DUELS)
        report(quilt_facts(duel(seed, given.records), seed % 2) for seed in seeds)
    else:
        report(
            race_facts(catamaran.play("becalmed", ["master"] * 2, seed, course=course))
            for course in COURSES
            for seed in range(FIRST_SEED, FIRST_SEED + RACES)
        )


if __name__ == "__main__":
    main()
