import { deepStrictEqual as equal } from "node:assert";
import { bestDraft, markedPieces } from "../../../../src/games/calico/table/marked";

function drawn(played, best) {
  const marks = [
    { move: played, tone: "played" },
    { move: best, tone: "best" },
  ];
  return markedPieces(marks).map(
    ({ patch, goal, cell, inset }) => `${patch ?? goal} ${inset ? "beside" : "on"} ${cell}`,
  );
}

Deno.test("both moves are drawn, even where they want the same space", () => {
  equal(drawn("place pink-dots b2", "place pink-dots c2"), ["pink-dots on c2", "pink-dots on b2"]);
  equal(drawn("place pink-dots b2", "place teal-dots b2"), [
    "teal-dots on b2",
    "pink-dots beside b2",
  ]);
  equal(drawn("goals a b d", "goals a b c"), ["a on d3", "b on e4", "c on c5", "d beside c5"]);
  equal(drawn("take 1", "take 2"), []);
});

Deno.test("a draft that is partly arranged is worth the best way to finish it", () => {
  const marks = ["b a c", "a c b", "a b c"].map((goals, weight) => ({
    move: `goals ${goals}`,
    tone: "worth",
    weight,
  }));
  const best = (...goals) => bestDraft(marks, goals)?.move;
  equal(best("a", null, null), "goals a b c");
  equal(best("a", null, "b"), "goals a c b");
  equal(best("c", null, null), undefined);
});
