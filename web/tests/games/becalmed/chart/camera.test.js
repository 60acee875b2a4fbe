import { deepStrictEqual as equal } from "node:assert";
import { useCamera } from "../../../../src/games/becalmed/chart/camera";
import { mount } from "../../../hooks";

const SIZE = { width: 200, height: 100 };
const BOUNDS = { x: 0, y: 0, width: 1000, height: 1000 };

const newCamera = () => mount(() => useCamera(SIZE, BOUNDS, { x: 500, y: 500, scale: 1 }));
const shot = ({ now }) => [now.x, now.y, now.scale];

Deno.test("zooming keeps the point under the pointer still", () => {
  const camera = newCamera();
  const pixel = { x: 20, y: 90 };
  const point = camera.now.toChart(pixel);
  camera.do(({ zoom }) => zoom(2, pixel));
  equal([camera.now.scale, camera.now.toWindow(point)], [2, pixel]);
});

Deno.test("zooming stops at the whole chart and at three times", () => {
  const camera = newCamera();
  camera.do(({ zoom }) => zoom(100));
  equal(camera.now.scale, 3);
  camera.do(({ zoom }) => zoom(0.001));
  equal(camera.now.scale, 0.1);
});

Deno.test("pans between two renders add up, and stop at the chart's edge", () => {
  const camera = newCamera();
  camera.do(({ pan }) => [pan({ x: 30, y: 0 }), pan({ x: 30, y: -5000 })]);
  equal(shot(camera), [440, 950, 1]);
  camera.do(({ reset }) => reset());
  equal(shot(camera), [500, 500, 1]);
});

Deno.test("it moves only for what is out of sight, and zooms out only while it must", () => {
  const camera = newCamera();
  const reveal = (x, width) => {
    camera.do(({ reveal }) => reveal({ x, y: 490, width, height: 20 }));
    return shot(camera);
  };
  equal(reveal(520, 20), [500, 500, 1]);
  equal(reveal(100, 300), [300, 500, 0.5]);
  equal(reveal(700, 20), [710, 500, 1]);
});

Deno.test("what lies under the zoom buttons is not in sight", () => {
  const camera = newCamera();
  camera.do(({ reveal }) => reveal({ x: 570, y: 520, width: 20, height: 20 }));
  equal(shot(camera), [580, 530, 1]);
});

Deno.test("it looks along the stage, rather than off its edge", () => {
  const camera = newCamera();
  const stage = { x: 100, y: 100, width: 800, height: 800 };
  camera.do(({ reveal }) => reveal({ x: 110, y: 110, width: 20, height: 20 }, stage));
  equal(shot(camera), [200, 150, 1]);
});
