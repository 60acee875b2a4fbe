"""Find the puzzles that come with a game, and write its coach/puzzles.jsonl.

    .venv/bin/python tools/find_puzzles.py calico
    .venv/bin/python tools/find_puzzles.py becalmed

The positions come from seeded games between bots, at most one from each game. The coach must find
the puzzle clear twice: as it judges a player's answer, and with a much longer search. Run this
again when the coach's figures or sentences change. docs/getting-better.md says how they are graded.
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import count
from random import Random
from typing import Any, get_args

import catamaran
from catamaran.becalmed.rules.moves import Sail
from catamaran.calico.rules.moves import Take
from catamaran.core.coach import Worth
from catamaran.core.move import Move
from catamaran.core.puzzles import Difficulty, Puzzle, puzzles_file
from catamaran.core.record import Record, Step
from catamaran.core.review import judged
from catamaran.games import GAMES

FIRST_SEED = 7_000_000
LONG_SEARCH = 20
STAGES = 4
MOST_ALIKE = {"grade": 0.38, "stage": 0.3, "habit": 0.3}
"""The largest share of a game's puzzles that may have one grade, one stage or one habit."""

COURSES = ("atlantic", "fastnet", "magellan")


@dataclass(frozen=True)
class Plan:
    play: Callable[[int], Record]
    effect: Callable[[Any, Move, Worth], Hashable]
    """Equal for moves that come to the same thing."""
    wanted: Mapping[str, int]
    """By the verb of the best move."""
    lead: float
    """The least by which the best move beats every other."""
    cost: float
    """The least that the tempting move loses."""


PLANS = {
    "calico": Plan(
        play=lambda seed: catamaran.play("calico", ["hard", "hard"], seed),
        effect=lambda view, move, _: view.market[move.slot - 1] if isinstance(move, Take) else move,
        wanted={"place": 88, "take": 28, "goals": 4},
        lead=1,
        cost=2,
    ),
    "becalmed": Plan(
        play=lambda seed: catamaran.play(
            "becalmed", ["master", "master"], seed, course=COURSES[seed % len(COURSES)]
        ),
        effect=lambda _, move, worth: round(worth.value, 6) if isinstance(move, Sail) else move,
        wanted={"sail": 72, "roll": 4, "stay": 4},
        lead=0.02,
        cost=0.04,
    ),
}


class Search:
    def __init__(self, game: str) -> None:
        self.rules, self.plan = GAMES[game], PLANS[game]
        self.coach = self.rules.coach()
        self.found: Counter[tuple[str, Hashable]] = Counter()

    def puzzles(self) -> Iterator[Puzzle]:
        for seed in count(FIRST_SEED):
            if not any(self.wants(verb=verb) for verb in self.plan.wanted):
                return
            if puzzle := self.puzzle_in(self.plan.play(seed), Random(seed)):
                yield puzzle

    def wants(self, **traits: Any) -> bool:
        total = sum(self.plan.wanted.values())
        return all(
            self.found[trait, value]
            < (self.plan.wanted[value] if trait == "verb" else MOST_ALIKE[trait] * total)
            for trait, value in traits.items()
        )

    def puzzle_in(self, game: Record, rng: Random) -> Puzzle | None:
        steps = list(enumerate(game.steps()))
        for ply, (state, played, _) in rng.sample(steps, len(steps)):
            if not isinstance(state.actor, int) or len(state.moves()) < 2:
                continue
            traits = {"verb": played.verb, "stage": STAGES * ply // len(steps)}
            if not (self.wants(**traits) and (puzzle := self.puzzle_at(game.until(ply), played))):
                continue
            traits |= {"grade": puzzle.grade, "habit": puzzle.habit}
            if self.wants(**traits) and self.holds(puzzle):
                self.found.update(traits.items())
                return puzzle
        return None

    def puzzle_at(self, record: Record, best: Move) -> Puzzle | None:
        state, seat = record.state, record.state.actor
        view = state.view(seat)
        easy, medium = (self.rules.bot(bot).choose(view, Random(0)) for bot in ("easy", "medium"))
        if easy == best:
            return None
        few = self.coach.worths(view, among=(best, easy, medium))
        solved = len({self.plan.effect(view, move, few[move]) for move in (medium, best)}) == 1
        tempting = easy if solved else medium
        if not self.clear_lead(view, few, best, tempting):  # most fail here, and cheaply
            return None
        if not (lead := self.clear_lead(view, self.coach.worths(view), best, tempting)):
            return None
        step = Step(state, tempting, state.play(tempting))
        verdict = judged(self.rules, len(record.moves), seat, step)
        return Puzzle(
            id=f"{record.game}-{sha256(json.dumps(record.to_json()).encode()).hexdigest()[:8]}",
            grade="easy" if solved else "medium" if lead >= 2 * self.plan.lead else "hard",
            habit=self.coach.habit(view, tempting, best, verdict["costs"]),
            best=verdict["best"],
            tempting=str(tempting),
            why=verdict["why"],
            record=replace(record, players=None),
        )

    def holds(self, puzzle: Puzzle) -> bool:
        state = puzzle.record.state
        view = state.view(state.actor)
        worths = self.coach.worths(view, effort=LONG_SEARCH)
        return bool(self.clear_lead(view, worths, puzzle.best, puzzle.tempting))

    def clear_lead(
        self, view: Any, worths: Mapping[Move, Worth], best: Move, tempting: Move
    ) -> float:
        """By how much the best move beats the rest, or 0 if the puzzle is not clear."""
        effects = {move: self.plan.effect(view, move, worth) for move, worth in worths.items()}
        others = [worths[move].value for move in worths if effects[move] != effects[best]]
        if worths[best].value - worths[tempting].value < self.plan.cost or not others:
            return 0
        lead = worths[best].value - max(others)
        return lead if lead >= self.plan.lead else 0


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
