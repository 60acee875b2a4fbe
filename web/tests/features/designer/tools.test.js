import { deepStrictEqual as equal } from "node:assert";
import { changed, withoutPath } from "../../../src/features/designer/edits";
import { TOOLS } from "../../../src/features/designer/tools";
import { newDraft, spotNamed, toCourse } from "../../../src/games/becalmed";

const SEA = null;

/** Taps each spot in turn with that tool. */
function tap(workspace, name, ...spots) {
  const tool = TOOLS.find((each) => each.name === name);
  return spots.reduce(
    (now, spot) => tool.tap(now, { x: 1, y: 2 }, spotNamed(now.draft, spot)),
    workspace,
  );
}

const red = tap({ draft: newDraft(), selected: null }, "Red", SEA, SEA, SEA);
const crossed = tap(red, "Green", SEA, "r1", SEA);

Deno.test("a pen lays its lane, and crosses another at a spot that is tapped", () => {
  equal(toCourse(crossed.draft).lanes, { red: ["r0", "r1", "r2"], green: ["g0", "r1", "g1"] });
});

Deno.test("a pen goes on from the spot of its own lane that was tapped", () => {
  equal(toCourse(tap(red, "Red", "r0", SEA).draft).lanes.red, ["r0", "r3", "r1", "r2"]);
});

Deno.test("a channel starts on a lane, and ends when it reaches one", () => {
  const { draft } = tap(crossed, "Channel", SEA, "r0", SEA, "g1", "g0", "r2");
  equal(toCourse(draft).channels, [
    ["r0", "c1", "g1"],
    ["g0", "r2"],
  ]);
});

Deno.test("a brush paints a spot, and clears it the second time", () => {
  equal(toCourse(tap(red, "Whales", "r1", "r2", "r2").draft).white, ["r1"]);
});

Deno.test("erasing a crossing joins up both lanes", () => {
  const { lanes, positions } = toCourse(tap(crossed, "Erase", "r1").draft);
  equal([lanes, "r1" in positions], [{ red: ["r0", "r2"], green: ["g0", "g1"] }, false]);
});

Deno.test("removing a lane keeps the spots that another lane uses", () => {
  const { spots } = withoutPath(crossed.draft, crossed.draft.paths[0]);
  equal(
    spots.map(({ name }) => name),
    ["r1", "g0", "g1"],
  );
});

Deno.test("a spot is renamed on every lane", () => {
  const { lanes } = toCourse(changed(crossed.draft, "r1", { name: "cape" }));
  equal([lanes.red[1], lanes.green[1]], ["cape", "cape"]);
});
