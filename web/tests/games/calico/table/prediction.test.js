import { deepStrictEqual as equal } from "node:assert";
import { predicted } from "../../../../src/games/calico/table/prediction";
import { BUTTON, turnView } from "../views";

Deno.test("a turn is drawn from its previews before the server answers", () => {
  const view = turnView();
  const { players, market } = predicted(view, ["place pink-dots b2", "take 2"]);
  const { quilt, hand } = players[0];
  equal([quilt.sewn, quilt.score, quilt.tokens], [{ b2: "pink-dots" }, 3, [BUTTON]]);
  equal(quilt.goals[0].colour, "lost");
  equal(
    [hand, market],
    [
      ["navy-vines", "teal-ferns"],
      ["teal-dots", null, "teal-vines"],
    ],
  );
  equal([players[1], view], [view.players[1], turnView()]);
});

Deno.test("of two patches alike, only one leaves the hand", () => {
  const view = turnView();
  view.players[0].hand = ["pink-dots", "pink-dots"];
  equal(predicted(view, ["place pink-dots c2"]).players[0].hand, ["pink-dots"]);
});
