import { deepStrictEqual as equal } from "node:assert";
import { turningPoint } from "../../../src/features/bets/odds";

Deno.test("the race turns towards its result, however far a loser's chance rose", () => {
  const points = [0.5, 0.05, 0.4, 0.7, 1].map((red, ply) => ({
    ply,
    win: [red, 1 - red],
    draw: 0,
  }));
  equal(turningPoint(points, [0]), { on: 0, index: 1, ply: 1, from: 0.05, to: 0.4 });
  const drawn = [...points.slice(0, 2), { ply: 2, win: [0, 0], draw: 1 }];
  equal(turningPoint(drawn, [0, 1]).on, "draw");
});

Deno.test("a race that was given up, or never in doubt, did not turn", () => {
  const points = [0, 1].map((ply) => ({ ply, win: [1, 0], draw: 0 }));
  equal([turningPoint(points, []), turningPoint(points, [0])], [undefined, undefined]);
});
