import { deepStrictEqual as equal } from "node:assert";
import { ago, counted, isolated, listed, outcome } from "../../src/shell/words";

Deno.test("a list has commas, and a word before its last item", () => {
  equal(
    [[], ["Ann"], ["Ann", "Bo", "Cy"]].map((names) => listed(names)),
    ["", "Ann", "Ann, Bo and Cy"],
  );
  equal(listed(["dots", "vines"], "disjunction"), "dots or vines");
});

Deno.test("only a right-to-left name is isolated", () => {
  equal(isolated("Zoë"), "Zoë");
  equal(listed(["ليلى", "Bo"]), "\u2068ليلى\u2069 and Bo");
});

Deno.test("only one of a thing is singular", () => {
  equal(
    [0, 1, 1200].map((count) => counted(count, "coin")),
    ["0 coins", "1 coin", "1,200 coins"],
  );
});

Deno.test("a win is yours only if you play that seat alone", () => {
  const names = ["Ann", "Bo", "Cy"];
  equal(outcome(names, [1], [1]), "You win");
  equal(outcome(names, [1], [1, 2]), "Bo wins");
  equal(outcome(names, [0, 2], [0]), "Ann and Cy share the win");
  equal(outcome(names, [0, 1, 2], [0]), "A draw");
  equal(outcome(["Ann"], [0], [0]), "Finished");
});

Deno.test("a time is told in its largest whole unit, and after two weeks as a date", () => {
  const now = Date.now() / 1000;
  equal(
    [0, 5 * 3600, 86_400].map((seconds) => ago(now - seconds - 1)),
    ["just now", "5 hours ago", "yesterday"],
  );
  equal(ago(new Date(2020, 2, 14, 12) / 1000), "14 Mar 2020");
});
