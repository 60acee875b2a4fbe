import { deepStrictEqual as equal } from "node:assert";
import { againstPar, summary } from "../../../src/features/solo/dailies";

Deno.test("a score is better than par, level with it or short of it", () => {
  equal(
    [62, 60, 55].map((score) => againstPar(score, 60)),
    ["2 better than par", "level with par", "5 short of par"],
  );
});

Deno.test("a shared result admits to hints, and shows each goal as a square", () => {
  const goals = [{ colour: "met", pattern: "met" }, { pattern: "met" }, { colour: "lost" }];
  const quilt = { score: 55, goals, tokens: [{ kind: "cat" }] };
  equal(summary("2027-03-14", { hinted: true }, quilt, 60).split("\n").slice(1), [
    "55 points, 5 short of par (60), with hints",
    "🟨🟦⬜ 🐈1 🔘0",
  ]);
});
