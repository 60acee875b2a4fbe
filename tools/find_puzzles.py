"""Find the puzzles that come with a game, and write its coach/puzzles.jsonl.

    .venv/bin/python tools/find_puzzles.py calico     # about a quarter of an hour
    .venv/bin/python tools/find_puzzles.py becalmed   # about a minute

The positions come from seeded games between bots, at most one from each game. The coach must find
the puzzle clear twice: as it judges a player's answer, and with a much longer search. Run this
again when the coach's figures or sentences change. docs/getting-better.md says how they are graded.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256
from itertools import islice
from random import Random
from typing import Any, get_args

import catamaran
from catamaran.becalmed.rules.moves import Sail
from catamaran.calico.engine.analysis import searched_worths
from catamaran.calico.engine.search.levels import LEVELS, make_level
from catamaran.calico.engine.search.policy import Level
from catamaran.calico.rules.goals import GOALS, GOALS_KEPT
from catamaran.calico.rules.moves import Take
from catamaran.calico.rules.state import View
from catamaran.core.coach import Worth
from catamaran.core.contract import State
from catamaran.core.move import Move
from catamaran.core.puzzles import Difficulty, Puzzle, puzzles_file
from catamaran.core.record import Record, Step
from catamaran.core.review import judged
from catamaran.games import GAMES

SEEDS = range(7_000_000, 7_010_000)
LONG_SEARCH = 20
STAGES = 4
LEAD, COST, PLAIN_COST = 1, 2, 3
"""The least that any other move, the tempting one and a plain mistake lose, in a plan's unit."""
COURSES = ("atlantic", "fastnet", "magellan")


@dataclass(frozen=True)
class Plan:
    wanted: Mapping[str, int]
    """By kind of decision, which is named by the last of its verbs in the alphabet."""
    most: Mapping[str, int]
    """How many puzzles may share each trait. Clear positions crowd into a game's last stage."""
    play: Callable[[int, str], Record]
    """From a seed, a game in which to look for that kind."""
    quick_worths: Callable[[Any], Mapping[Move, Worth]]
    """To pass over most positions without asking the coach."""
    effect: Callable[[Any, Move, Worth], Hashable]
    """Equal for moves that come to the same thing."""
    motif: Callable[[Puzzle], Hashable]
    """Equal for puzzles that would feel like one."""
    unit: float


def quilting(seed: int, kind: str) -> Record:
    if kind != "goals":
        return catamaran.play("calico", ["medium"] * 2, seed)
    # Of a full draft's 24 choices, hardly ever is one clearly best, so three goals are offered.
    goals = Random(seed).sample(sorted(GOALS), GOALS_KEPT)
    return catamaran.play("calico", ["random"] * 2, seed, goals=goals)


def racing(seed: int, kind: str) -> Record:
    return catamaran.play("becalmed", ["master"] * 2, seed, course=COURSES[seed % len(COURSES)])


def landing(puzzle: Puzzle) -> Hashable:
    race = puzzle.record.state
    return puzzle.record.options["course"], race.play(puzzle.best).yachts[race.turn].spot


def first_look(view: View) -> dict[Move, Worth]:
    """By the network alone; and by the hard bot's search, if that leaves a move standing out."""
    worths = searched(view, make_level())
    first, second, *_ = sorted((worth.value for worth in worths.values()), reverse=True)
    return worths if first - second < LEAD / 2 else searched(view, LEVELS["hard"])


def searched(view: View, level: Level) -> dict[Move, Worth]:
    return {move: Worth(worth) for move, worth in searched_worths(view, level).items()}


PLANS = {
    "calico": Plan(
        wanted={"goals": 3, "take": 32, "place": 75},
        most={"grade": 54, "stage": 70, "habit": 32, "motif": 1},
        play=quilting,
        quick_worths=first_look,
        effect=lambda view, move, _: view.market[move.slot - 1] if isinstance(move, Take) else move,
        motif=lambda puzzle: puzzle.id,
        unit=1,
    ),
    "becalmed": Plan(
        wanted={"stay": 4, "sail": 86},
        most={"grade": 36, "stage": 27, "habit": 28, "motif": 1},
        play=racing,
        quick_worths=GAMES["becalmed"].coach().worths,
        effect=lambda _, move, worth: round(worth.value, 6) if isinstance(move, Sail) else move,
        motif=landing,
        unit=0.02,  # one win in 100 races
    ),
}


class Search:
    def __init__(self, game: str) -> None:
        self.rules, self.plan = GAMES[game], PLANS[game]
        self.coach = self.rules.coach()
        self.found: Counter[tuple[str, Hashable]] = Counter()

    def puzzles(self) -> Iterator[Puzzle]:
        seeds = iter(SEEDS)
        for kind, wanted in self.plan.wanted.items():
            tries = (self.puzzle_in(self.plan.play(seed, kind), kind, seed) for seed in seeds)
            yield from islice(filter(None, tries), wanted)

    def has_room_for(self, traits: Mapping[str, Hashable]) -> bool:
        return all(
            self.found[trait, value] < self.plan.most[trait] for trait, value in traits.items()
        )

    def puzzle_in(self, game: Record, kind: str, seed: int) -> Puzzle | None:
        states = [step.before for step in game.steps()]
        for ply in Random(seed).sample(range(len(states)), len(states)):
            verbs = [move.verb for move in states[ply].moves()]
            traits: dict[str, Hashable] = {"stage": STAGES * ply // len(states)}
            if len(verbs) < 2 or max(verbs) != kind or not self.has_room_for(traits):
                continue
            if puzzle := self.puzzle_at(game, ply, states[ply]):
                traits |= {"grade": puzzle.grade, "habit": puzzle.habit}
                traits["motif"] = self.plan.motif(puzzle)
                if self.has_room_for(traits) and self.holds(puzzle):
                    self.found.update(traits.items())
                    return puzzle
        return None

    def puzzle_at(self, game: Record, ply: int, state: State) -> Puzzle | None:
        view = state.view(state.actor)
        easy, medium = (self.rules.bot(bot).choose(view, Random(0)) for bot in ("easy", "medium"))
        quick = self.plan.quick_worths(view)
        best = max(quick, key=quick.__getitem__)
        solved = len({self.plan.effect(view, move, quick[move]) for move in (medium, best)}) == 1
        tempting = easy if solved else medium
        if not self.is_clear(view, quick, best, tempting):
            return None
        if not self.is_clear(view, self.coach.worths(view), best, tempting):
            return None
        verdict = judged(self.rules, ply, state.actor, Step(state, tempting, state.play(tempting)))
        record, plain = game.until(ply), verdict["loss"] >= PLAIN_COST * self.plan.unit
        return Puzzle(
            id=f"{record.game}-{sha256(json.dumps(record.to_json()).encode()).hexdigest()[:8]}",
            grade="easy" if solved else "medium" if plain else "hard",
            habit=self.coach.habit(view, tempting, best, verdict["costs"]),
            best=verdict["best"],
            tempting=str(tempting),
            why=verdict["why"],
            record=record,
        )

    def holds(self, puzzle: Puzzle) -> bool:
        state = puzzle.record.state
        view = state.view(state.actor)
        worths = self.coach.worths(view, effort=LONG_SEARCH)
        return self.is_clear(view, worths, puzzle.best, puzzle.tempting)

    def is_clear(self, view: Any, worths: Mapping[Move, Worth], best: str, tempting: str) -> bool:
        effects = {move: self.plan.effect(view, move, worth) for move, worth in worths.items()}
        losses = {
            move: (worths[best].value - worths[move].value) / self.plan.unit for move in worths
        }
        others = (move for move in worths if effects[move] != effects[best])
        return losses[tempting] >= COST and all(losses[move] >= LEAD for move in others)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PLANS)
    search, puzzles = Search(parser.parse_args().game), []
    for puzzle in search.puzzles():
        puzzles.append(puzzle)
        print(len(puzzles), puzzle.grade, puzzle.habit, puzzle.best, puzzle.why, flush=True)
    puzzles.sort(key=lambda puzzle: get_args(Difficulty).index(puzzle.grade))
    lines = "".join(f"{puzzle.to_line()}\n" for puzzle in puzzles)
    puzzles_file(search.rules).write_text(lines, encoding="utf-8")


if __name__ == "__main__":
    main()
