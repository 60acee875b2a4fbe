import { deepStrictEqual as equal } from "node:assert";
import { latestLog, logUntil, setbacksAt } from "../../../src/shell/table/log";

const line = (text, turn = null, setback = null) => ({ text, turn, setback });
const STEPS = [
  [line("rolled", [1, 0])],
  [line("sailed", [1, 0])],
  [],
  [line("stuck", [1, 1], "forfeit"), line("missed", [2, 0], "missed a turn")],
  [line("rolled again", [2, 1])],
].map((log, ply) => ({ ply, log }));
const texts = (lines) => lines.map(({ text }) => text);

Deno.test("a turn has one line, which never runs ahead of the board", () => {
  equal(texts(logUntil(STEPS, 1)), ["rolled"]);
  equal(texts(logUntil(STEPS, 4)), ["sailed", "stuck", "missed"]);
});

Deno.test("the latest log skips silent steps", () => {
  equal(
    [0, 3, 4].map((ply) => latestLog(STEPS, ply)),
    [[], ["sailed"], ["stuck", "missed"]],
  );
});

Deno.test("a setback lasts until its own mover moves again", () => {
  equal(
    [3, 4, 5].map((ply) => texts(setbacksAt(STEPS, ply))),
    [[], ["stuck", "missed"], ["missed"]],
  );
});
