import { deepStrictEqual as equal } from "node:assert";
import { hintMarks } from "../../../src/features/coach/marks";

function weights(...values) {
  const worths = values.map((worth) => ({ move: `worth ${worth}`, worth, win: null }));
  const [, ...shades] = hintMarks({ best: worths, worths }, 0, true);
  return shades.map(({ weight }) => weight);
}

Deno.test("moves are shaded from the worst to the best, even when all are level", () => {
  equal(weights(60, 55, 40), [1, 0.75, 0]);
  equal(weights(50, 50), [0, 0]);
});
