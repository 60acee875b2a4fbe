import { deepStrictEqual as equal } from "node:assert";
import {
  ago,
  counted,
  duration,
  isolated,
  listed,
  roughPercent,
  toldApart,
} from "../../src/shell/words";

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

Deno.test("a duration is never rounded", () => {
  equal([1, 90, 60, 600, 259_200].map(duration), [
    "1 second",
    "90 seconds",
    "1 minute",
    "10 minutes",
    "3 days",
  ]);
});

Deno.test("a time is told in its largest whole unit, and after two weeks as a date", () => {
  const now = Date.now() / 1000;
  equal(
    [0, 5 * 3600, 86_400].map((seconds) => ago(now - seconds - 1)),
    ["just now", "5 hours ago", "yesterday"],
  );
  equal(ago(new Date(2020, 2, 14, 12) / 1000), "14 Mar 2020");
});

Deno.test("namesakes are numbered, with numbers that nobody has", () => {
  equal(toldApart(["Ann", "Bo", "ann", "Ann 1"]), ["Ann 2", "Bo", "ann 3", "Ann 1"]);
});

Deno.test("a chance is never rounded to a certainty", () => {
  equal([0, 0.001, 0.456, 0.999, 1].map(roughPercent), ["0%", "<1%", "46%", ">99%", "100%"]);
});
