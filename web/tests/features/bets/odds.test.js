import { deepStrictEqual as equal } from "node:assert";
import { roughPercent } from "../../../src/features/bets/odds";

Deno.test("a chance is never rounded to a certainty", () => {
  equal([0, 0.001, 0.456, 0.999, 1].map(roughPercent), ["0%", "<1%", "46%", ">99%", "100%"]);
});
