import { deepStrictEqual as equal } from "node:assert";
import { headline } from "../../../src/shell/table/status";

Deno.test("the bar says whose roll of a real die is to be entered", () => {
  const seats = [
    { name: "Ann", mine: true, yours: true },
    { name: "Easy bot", bot: "easy" },
  ];
  const after = (actor, real_dice) =>
    headline({ seats, real_dice }, { seats, actor: "chance", ply: 1 }, [{ ply: 0, actor }]);
  equal(after(0, true), "Your turn");
  equal(after(1, true), "Easy bot’s roll");
  equal(after(1, false), "One moment");
});
