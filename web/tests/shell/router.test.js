import { deepStrictEqual as equal } from "node:assert";
import { fragment, match } from "../../src/shell/router";

Deno.test("a pattern gives its named parts, with or without a last slash", () => {
  equal(match("/t/:id/replay", "/t/abc/replay"), { id: "abc" });
  equal(match("/games", "/games/"), {});
});

Deno.test("a pattern must fit the whole path", () => {
  for (const path of ["/t/abc/replay", "/t/", "/old/t/abc"]) equal(match("/t/:id", path), null);
});

Deno.test("values are read from after the hash", () => {
  location.hash = "#ply=12&seat=a%20b";
  equal(["ply", "seat", "invite"].map(fragment), ["12", "a b", null]);
});
