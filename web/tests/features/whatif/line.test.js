import { deepStrictEqual as equal } from "node:assert";
import { latestVerdicts, mostTelling, steppedBack } from "../../../src/features/whatif/line";

const verdict = (move, grade, loss) => ({ decision: { move, grade, loss } });
const reply = (verdicts, original = null) => ({ verdicts, original });
const [BEST, SLIP, BLUNDER] = [
  verdict("a", "best", 0),
  verdict("b", "slip", 2),
  verdict("c", "blunder", 7),
];
const ROLL = reply([]);

Deno.test("a step back takes a choice back, with the rolls after it", () => {
  const first = reply([BEST], SLIP);
  equal(steppedBack([first, ROLL, reply([SLIP]), ROLL]), [first, ROLL]);
  equal(steppedBack([first, ROLL]), []);
});

Deno.test("a verdict outlasts a roll, and the same move is not judged twice", () => {
  equal(latestVerdicts([reply([BEST], SLIP), ROLL]), { own: [BEST], original: SLIP });
  equal(latestVerdicts([reply([SLIP], { ...SLIP })]), { own: [SLIP] });
});

Deno.test("your own fault is explained first, and failing that the original's", () => {
  equal(mostTelling([reply([BEST, SLIP], BLUNDER)]), SLIP);
  equal(mostTelling([reply([BEST], BLUNDER)]), BLUNDER);
  equal(mostTelling([reply([], BLUNDER)]), BLUNDER);
});
