import { deepStrictEqual as equal } from "node:assert";
import {
  bestScore,
  costliestHabits,
  kindOf,
  outcomeFigures,
} from "../../../src/features/solo/history";

const game = (outcome, players, scenario = null) => ({ seat: 0, outcome, players, scenario });
const GAMES = [
  game("won", 2),
  game("shared", 3),
  game("drawn", 2),
  game("lost", 4),
  game("passed", 2, 4),
  game("failed", 1, 4),
  game("finished", 1),
];

Deno.test("each outcome has words of its own", () => {
  equal(GAMES.map(kindOf), [
    "Won, 2 players",
    "Shared the win, 3 players",
    "Drawn, 2 players",
    "Lost, 4 players",
    "Passed scenario 4",
    "Scenario 4 not passed",
    "Solo",
  ]);
});

Deno.test("a shared win is counted apart, and a scenario is no win or loss", () => {
  equal(outcomeFigures(GAMES), [
    ["Won", "1 of 4"],
    ["Wins shared", "1"],
    ["Scenarios passed", "1 of 2"],
  ]);
  equal(outcomeFigures([game("finished", 1)]), [["Won", "–"]]);
});

Deno.test("a game with hints says so, and sets no best score", () => {
  const hinted = { ...game("finished", 1), score: 80, hinted: true };
  equal(kindOf(hinted), "Solo, with hints");
  equal([bestScore([hinted, { score: 50 }]), bestScore([hinted])], [50, undefined]);
});

Deno.test("the three costliest habits are named, by their loss in a freshly graded game", () => {
  const lost = (...pairs) => ({ losses: pairs.map(([habit, loss]) => ({ habit, loss })) });
  const games = [
    lost(["takes", 2], ["cats", 3], [null, 9], ["drafts", 1]),
    lost(["takes", 2], ["goals", 6]),
    { losses: [{ loss: 7 }], outdated: true },
    { losses: null },
  ];
  equal(costliestHabits(games), [
    { key: "goals", moves: 1, loss: 3 },
    { key: "takes", moves: 2, loss: 2 },
    { key: "cats", moves: 1, loss: 1.5 },
  ]);
});
