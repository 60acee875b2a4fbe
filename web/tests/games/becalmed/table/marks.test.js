import { deepStrictEqual as equal } from "node:assert";
import { hintMarks } from "../../../../src/features/coach/marks";
import { isAdvised, markText } from "../../../../src/games/becalmed/table/marks";

Deno.test("whichever hint is chosen is picked out, but only the best is starred", () => {
  const best = [
    { move: "roll", worth: 0.6, win: 0.6 },
    { move: "stay", worth: 0.4, win: 0.4 },
  ];
  const shown = best.map(({ move }, chosen) => {
    const marks = hintMarks({ best, worths: best }, chosen, false);
    return [isAdvised(marks, move), markText(marks, move).includes("★")];
  });
  equal(shown, [
    [true, true],
    [true, false],
  ]);
});
