import { deepStrictEqual as equal } from "node:assert";
import { frameAt, stops } from "../../../src/shell/replay/chunks";

const CHUNK = {
  start: 500,
  opening: "view 500",
  steps: ["chance", 0, "chance", 1].map((actor, at) => ({
    actor,
    ply: 500 + at,
    view: `view ${501 + at}`,
  })),
};

Deno.test("a replay stops before each player's move and at a chunk's ends", () => {
  equal(stops(CHUNK), [500, 501, 503, 504]);
});

Deno.test("a ply outside the chunk shows its nearest end", () => {
  const shown = [0, 501, 999].map((ply) => frameAt(CHUNK, ply));
  equal(
    shown.map(({ ply, view, actor }) => [ply, view, actor]),
    [
      [500, "view 500", "chance"],
      [501, "view 501", 0],
      [504, "view 504", null],
    ],
  );
});
