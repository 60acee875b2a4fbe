import { deepStrictEqual as equal } from "node:assert";
import { groupSteps, positionOf, seatsOf } from "../../../src/shell/table/frames";

const STEPS = [0, 0, "chance", 1, 1, "chance"].map((actor, ply) => ({ actor, ply }));
const grouped = (together) =>
  groupSteps(STEPS, together).map((group) => group.map(({ ply }) => ply));

Deno.test("a frame is a player's move and the chance that follows it", () => {
  equal(grouped(0), [[0], [1, 2], [3], [4, 5]]);
});

Deno.test("moves that were sent together are shown together", () => {
  equal(grouped(2), [[0, 1, 2], [3], [4, 5]]);
});

Deno.test("the winner is not shown until the last frame is", () => {
  const table = { over: true, ply: 9, winners: [1] };
  const [early, last] = [8, 9].map((ply) => positionOf(table, { ply }, []));
  equal([early.over, early.winners, last.over, last.winners], [false, [], true, [1]]);
});

Deno.test("presence is shown only for other people at a live table", () => {
  const seats = [{ kind: "person", yours: true }, { kind: "person" }, { kind: "bot" }];
  const table = { seats: seats.map((seat) => ({ ...seat, connected: false })) };
  const presence = (live) => seatsOf(table, { live }).map(({ connected }) => connected);
  equal(presence(true), [null, false, null]);
  equal(presence(false), [null, null, null]);
});
