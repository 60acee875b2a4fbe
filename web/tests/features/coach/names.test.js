import { deepStrictEqual as equal } from "node:assert";
import { moveNames } from "../../../src/features/coach/names";

const sewing = (place) => ({ name: `sew pink dots on ${place}`, place });

Deno.test("a space is named only while the board has it marked", () => {
  const decision = { played: sewing("c4"), better: sewing("d5") };
  equal(moveNames(decision, true).better, "sew pink dots on d5");
  equal(moveNames(decision, false), {
    played: "sew pink dots",
    better: "sew pink dots elsewhere",
  });
});
