import { deepStrictEqual as equal } from "node:assert";
import { framingFor } from "../../../../src/games/becalmed/table/framing";

const AREA = { x: 0, y: 0, width: 1600, height: 500 };

function framing(width, height, is_real = false) {
  const { upright, whole } = framingFor({ frame: AREA, waters: AREA, is_real }, { width, height });
  return { upright, whole };
}

Deno.test("a wide screen shows the whole course as it lies", () => {
  equal(framing(1400, 700), { upright: false, whole: true });
});

Deno.test("a phone follows the yachts, and turns the chart if it is held upright", () => {
  equal(framing(390, 500), { upright: true, whole: false });
  equal(framing(600, 300), { upright: false, whole: false });
});

Deno.test("a real sea keeps north at the top", () => {
  equal(framing(390, 500, true), { upright: false, whole: false });
});
