import { deepStrictEqual as equal } from "node:assert";
import { decisionMarks, hintMarks } from "../../../src/features/coach/marks";

function weights(...values) {
  const worths = values.map((worth) => ({ move: `worth ${worth}`, worth, win: null }));
  const [, ...shades] = hintMarks({ best: worths, worths }, 0, true);
  return shades.map(({ weight }) => weight);
}

Deno.test("moves are shaded from the worst to the best, even when all are level", () => {
  equal(weights(60, 55, 40), [1, 0.75, 0]);
  equal(weights(50, 50), [0, 0]);
});

Deno.test("in a scenario a hint shows its chance of passing, and the others their loss", () => {
  const worths = [80, 76.5].map((worth) => ({ move: `worth ${worth}`, worth, win: null }));
  const best = [{ ...worths[0], forecast: { chances: { pass: 0.62 } } }];
  const marks = hintMarks({ unit: "points", best, worths }, 0, true);
  equal(
    marks.map(({ label }) => label),
    ["62%", "0.0", "−3.5"],
  );
});

Deno.test("the move played points at its largest cost", () => {
  const costs = { d3: 1, millie: 3, buttons: -4 };
  const marks = decisionMarks({ move: "take 1", better: { move: "take 2" }, costs });
  equal(
    marks.map(({ harms }) => harms),
    [undefined, "millie"],
  );
});
