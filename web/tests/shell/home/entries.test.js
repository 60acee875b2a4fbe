import { deepStrictEqual as equal } from "node:assert";
import { seatLimit } from "../../../src/games/becalmed/choices";
import { seating, useEntries } from "../../../src/shell/home/entries";
import { mount } from "../../hooks";

const game = { name: "becalmed", players: { least: 2, most: 4 }, seatLimit };
const onLanes = (...colours) => ({
  course: { lanes: Object.fromEntries(colours.map((colour) => [colour, []])) },
});

Deno.test("a course seats players as far as its first missing lane, and you among them", () => {
  const bot = { kind: "easy" };
  const seats = [bot, bot, bot, { kind: "here", own: true }];
  const seated = (choices) => {
    const { players, everySeat } = seating(game, { players: 4, seats, choices });
    return [players, everySeat.findIndex(({ own }) => own)];
  };
  equal(seated(onLanes("red", "green", "yellow")), [2, 0]);
  equal(seated(onLanes("red", "green", "blue")), [3, 0]);
  equal(seated({ course: "atlantic" }), [4, 3]);
});

Deno.test("a form reopens as it was left, but on the course that it is opened for", () => {
  const open = (preset) => mount(useEntries, { game, rival: { bot: "easy" }, preset });
  open({ course: "old" }).do(({ choose }) => choose({ one_whale_pod: true }));
  const again = open({ course: "new" });
  equal(again.now.entries.choices, { course: "new", one_whale_pod: true });
  equal(open().now.entries.choices, {});
  again.do(({ clear }) => clear());
  equal(
    [again.now.entries.choices, open({ course: "new" }).now.resumed],
    [{ course: "new" }, false],
  );
});
