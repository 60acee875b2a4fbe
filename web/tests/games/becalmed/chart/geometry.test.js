import { deepStrictEqual as equal } from "node:assert";
import {
  fittingScale,
  frameAround,
  nearest,
  turnedUpright,
} from "../../../../src/games/becalmed/chart/geometry";

const POINTS = [
  { x: 0, y: 10 },
  { x: 30, y: 0 },
];

Deno.test("a frame leaves the margin on every side, and fits by its tighter one", () => {
  const frame = frameAround(POINTS, 5);
  equal(frame, { x: -5, y: -5, width: 40, height: 20 });
  equal(fittingScale(frame, { width: 80, height: 80 }), 2);
});

Deno.test("the nearest point counts only if it is within reach", () => {
  equal(nearest(POINTS, { x: 26, y: 3 }, 100), POINTS[1]);
  equal(nearest(POINTS, { x: 26, y: 3 }, 4), undefined);
});

Deno.test("an upright chart has east at the top", () => {
  const area = { x: 10, y: 20, width: 300, height: 100 };
  const spots = [{ name: "east", x: 300, y: 50 }];
  const chart = turnedUpright({
    frame: area,
    waters: area,
    sea: area,
    scenery: [],
    spots,
    die: spots[0],
  });
  equal(chart.spots, [{ name: "east", x: 50, y: -300 }]);
  equal(chart.waters, { x: 20, y: -310, width: 100, height: 300 });
});
