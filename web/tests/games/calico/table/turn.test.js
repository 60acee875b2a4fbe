import { deepStrictEqual as equal } from "node:assert";
import { blankQuilt, openSpaces } from "../../../../src/games/calico/catalogue";
import { useTurn } from "../../../../src/games/calico/table/turn";
import { mount } from "../../../hooks";
import { turnView } from "../views";

function newTurn(changes) {
  const sent = [];
  const play = (...moves) => sent.push(moves);
  const props = {
    view: turnView(),
    ply: 7,
    seat: 0,
    moves: ["place pink-dots b2"],
    marks: [],
    play,
    ...changes,
  };
  return { turn: mount(useTurn, props), sent, props };
}

Deno.test("a placement can be changed until the take, and is sent with it", () => {
  const { turn, sent } = newTurn();
  turn.do(({ pin }) => pin("b2"));
  turn.do(({ choose }) => choose(1));
  turn.do(({ pin }) => pin("c2"));
  turn.do(({ confirm }) => confirm());
  turn.do(({ take }) => take(2));
  equal(sent, [["place navy-vines c2", "take 3"]]);
});

Deno.test("nothing is taken before a space is chosen", () => {
  const { turn, sent } = newTurn();
  turn.do(({ take }) => take(0));
  equal([sent, turn.now.hasty], [[], true]);
});

Deno.test("a second tap lifts the patch, and so does the next ply", () => {
  const { turn, props } = newTurn();
  turn.do(({ pin }) => pin("b2"));
  turn.do(({ pin }) => pin("b2"));
  equal(turn.now.held, null);
  turn.do(({ pin }) => pin("b2"));
  equal(turn.now.held, "place pink-dots b2");
  turn.update({ ...props, ply: 8 });
  equal(turn.now.held, null);
});

Deno.test("the last patch is confirmed, and nothing is taken", () => {
  const [last, ...others] = openSpaces(blankQuilt("teal"));
  const view = turnView(Object.fromEntries(others.map((cell) => [cell, "teal-dots"])));
  const { turn, sent } = newTurn({ view });
  turn.do(({ pin }) => pin(last));
  turn.do(({ take }) => take(0));
  turn.do(({ confirm }) => confirm());
  equal(sent, [[`place pink-dots ${last}`]]);
});

Deno.test("a hint brings its patch to hand", () => {
  const { turn } = newTurn({ marks: [{ move: "place navy-vines c2", tone: "best" }] });
  equal(turn.now.patch, "navy-vines");
});

Deno.test("a pinned patch gives way to a hint, each time that it is chosen", () => {
  const { turn, props, sent } = newTurn();
  const hint = () => [{ move: "place navy-vines c2", tone: "best", rank: 2 }];
  for (const marks of [hint(), hint()]) {
    turn.do(({ choose }) => choose(0));
    turn.do(({ pin }) => pin("b2"));
    turn.update({ ...props, marks });
    equal([turn.now.patch, turn.now.held], ["navy-vines", null]);
  }
  turn.do(({ pin }) => pin("c2"));
  turn.update({ ...props, marks: hint() });
  turn.do(({ take }) => take(0));
  equal(sent, [["place navy-vines c2", "take 1"]]);
});
