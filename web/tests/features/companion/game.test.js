import { deepStrictEqual as equal } from "node:assert";
import {
  change,
  changePlayer,
  game,
  isFinished,
  mySeat,
  nameOf,
  playerAt,
  quiltOf,
  SPACES,
  setCats,
  setStyle,
  startNewGame,
  tappedQuilt,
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

Deno.test("lowering the count loses nobody's quilt, nor which is yours", () => {
  change({ count: 4, mine: 3 });
  changePlayer(3, { tiles: FULL });
  const mine = [2, 1, 4].map((count) => {
    change({ count });
    return mySeat();
  });
  equal([playerAt(3).tiles, mine], [FULL, [null, 0, 3]]);
});

const catsCalled = (...names) => names.map((name) => ({ name, patterns: [] }));

Deno.test("a cat's tokens count while it is on the table, and again when it comes back", () => {
  changePlayer(0, { held: { millie: 2, teal: 2 } });
  const held = ["leo", "millie"].map((cat) => {
    setCats(catsCalled(cat));
    return tappedQuilt(0).held;
  });
  equal(held, [{ teal: 2 }, { millie: 2, teal: 2 }]);
});

Deno.test("the beginner game sets other cats and goals aside, and gives them back", () => {
  const drawn = catsCalled("callie", "rumi", "leo");
  const easy = catsCalled("millie", "tibbit", "coconut");
  const shown = (style) => {
    setStyle(style);
    return [game.value.cats, playerAt(0).tiles.d3, playerAt(0).tiles.b2];
  };
  change({ style: "standard", cats: drawn });
  changePlayer(0, { tiles: { d3: "aaaa-bb", b2: "pink-dots" } });
  equal(shown("beginner"), [[], "all-different", "pink-dots"]);
  setCats(easy);
  equal(shown("standard"), [drawn, "aaaa-bb", "pink-dots"]);
  equal(shown("beginner"), [easy, "all-different", "pink-dots"]);
  setStyle("standard");
  setCats(easy);
  equal([shown("beginner")[0], shown("standard")[0]], [easy, easy]);
});

Deno.test("a new game keeps the names, clears the quilts and asks again which is yours", () => {
  change({ mine: 1 });
  changePlayer(0, { name: " Ann ", tiles: FULL });
  startNewGame();
  equal([nameOf(0), nameOf(1), playerAt(0).tiles, mySeat()], ["Ann", "Guest 2", {}, null]);
});

Deno.test("namesakes are numbered on every screen, but sent as they were typed", () => {
  change({ count: 2 });
  for (const seat of [0, 1]) changePlayer(seat, { name: "Ann", board: "teal" });
  equal([nameOf(0), nameOf(1), tappedQuilt(1).name], ["Ann 1", "Ann 2", "Ann"]);
});
