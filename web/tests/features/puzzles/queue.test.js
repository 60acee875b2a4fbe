import { deepStrictEqual as equal } from "node:assert";
import { address, comesBack, filterIn, nextDue } from "../../../src/features/puzzles/queue";

const puzzle = (id, game, grade, due_in = 0) => ({ id, game, grade, due_in, habit: id[0] });
const PUZZLES = [
  puzzle("waiting", "calico", "own", 60),
  puzzle("mine", "becalmed", "own"),
  puzzle("c1", "calico", "easy"),
  puzzle("c2", "calico", "easy"),
  puzzle("solved", "calico", "hard", null),
  puzzle("b1", "becalmed", "easy"),
];

function round(filter, ids = []) {
  const next = nextDue(PUZZLES, filter, ids.at(-1));
  return next && !ids.includes(next.id) ? round(filter, [...ids, next.id]) : ids;
}

Deno.test("skipping goes through what is due: your own first, and then the games in turn", () => {
  equal(round({}), ["mine", "c1", "b1", "c2"]);
  equal(round({ game: "calico", habit: "c" }), ["c1", "c2"]);
  equal(round({ grade: "hard" }), []);
  equal(nextDue(PUZZLES, { grade: "own" }, "mine"), undefined);
});

Deno.test("a filter travels in the address", () => {
  equal(
    address(filterIn("?habit=a&game=calico&x=1"), PUZZLES[2]),
    "/puzzles/c1?game=calico&habit=a",
  );
  equal(address(filterIn("?game=")), "/puzzles");
});

Deno.test("a wait that has just begun is told whole", () => {
  equal([599.9, 86_399, 259_199, 5].map(comesBack), [
    "in 10 minutes",
    "tomorrow",
    "in 3 days",
    "in 1 minute",
  ]);
});
