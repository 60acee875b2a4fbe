import { deepStrictEqual as equal } from "node:assert";
import { stored } from "../../src/shell/stored";

Deno.test("a value is kept as JSON, under the first release's prefix", () => {
  stored("speed", "normal").value = "fast";
  equal(localStorage.getItem("catamaran.1.speed"), '"fast"');
  equal(stored("speed", "normal").value, "fast");
});

Deno.test("a damaged value, or one of the wrong type, gives way to the default", () => {
  for (const text of ["{oops", '"yes"']) {
    localStorage.setItem("catamaran.1.sounds", text);
    equal(stored("sounds", true).value, true);
  }
});
