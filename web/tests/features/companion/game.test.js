import { deepStrictEqual as equal } from "node:assert";
import {
  change,
  changePlayer,
  game,
  isFinished,
  nameOf,
  playerAt,
  quiltOf,
  SPACES,
  setCats,
  setCount,
  startNewGame,
} from "../../../src/features/companion/game";

const FULL = Object.fromEntries(SPACES.map((cell) => [cell, "pink-dots"]));

Deno.test("a full quilt needs its goals too, except in the family game", () => {
  changePlayer(0, { board: "teal", tiles: FULL });
  const finished = ["standard", "family"].map((style) => {
    change({ style });
    return isFinished(playerAt(0));
  });
  equal(finished, [false, true]);
});

Deno.test("the hand and the market are not on the quilt", () => {
  const tiles = { b2: "pink-dots", "hand 1": "teal-dots", "market 1": "teal-vines" };
  equal(quiltOf({ board: "teal", tiles }).sewn, { b2: "pink-dots" });
});

Deno.test("lowering the count loses nobody's quilt, and keeps your seat at the table", () => {
  change({ count: 4, mine: 3 });
  changePlayer(3, { tiles: FULL });
  setCount(2);
  equal([playerAt(3).tiles, game.value.mine], [FULL, 0]);
});

Deno.test("other cats forget the tokens that were counted", () => {
  changePlayer(0, { held: { millie: 2 } });
  setCats([]);
  equal(playerAt(0).held, {});
});

Deno.test("a new game keeps the names and clears the quilts", () => {
  changePlayer(0, { name: " Ann ", tiles: FULL });
  startNewGame();
  equal([nameOf(0), nameOf(1), playerAt(0).tiles], ["Ann", "Player 2", {}]);
});
