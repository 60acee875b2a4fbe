import { deepStrictEqual as equal } from "node:assert";
import { change, changePlayer, startNewGame } from "../../../src/features/companion/game";
import { noteSeen, seenBy } from "../../../src/features/companion/seen";

Deno.test("a patch is seen once, whether noted, entered on a rival's quilt, or both", () => {
  noteSeen(0, "pink-dots");
  changePlayer(1, { tiles: { b2: "pink-dots", c2: "teal-dots", d3: "aaa-bbb" } });
  changePlayer(2, { tiles: { b2: "navy-dots" } });
  equal(seenBy(0), ["pink-dots", "teal-dots"]);
  change({ count: 3 });
  equal(seenBy(0), ["navy-dots", "pink-dots", "teal-dots"]);
  startNewGame();
  equal(seenBy(0), []);
});

Deno.test("no more copies are seen than the game has, and then the count starts again", () => {
  changePlayer(0, { tiles: { "hand 1": "pink-dots" } });
  const counts = [1, 2, 3, 4, 5].map(() => {
    noteSeen(0, "pink-dots");
    return seenBy(0).length;
  });
  equal(counts, [1, 2, 0, 1, 2]);
  changePlayer(0, { tiles: { "hand 1": "pink-dots", "market 1": "pink-dots" } });
  equal(seenBy(0), ["pink-dots"]);
});
