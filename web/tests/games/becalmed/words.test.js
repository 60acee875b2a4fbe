import { deepStrictEqual as equal } from "node:assert";
import { news, prompt, waitingFor } from "../../../src/games/becalmed/words";

const LOG = ["Ann rolled 4."];

Deno.test("the news is the server's, with any yachts that cut the roll short", () => {
  const after = (outcome, blockers) => news({ last: { outcome, blockers } }, LOG);
  equal(news({ last: null }, []), "The yachts are ready.");
  equal(after("rolled", []), LOG[0]);
  equal(after("rolled", ["green"]), `${LOG[0]} There is no way past green, among the whales.`);
  equal(after("forfeit", ["green"]), LOG[0]);
});

Deno.test("a held yacht is told what frees it", () => {
  const race = (condition) => ({
    phase: "roll",
    turn: "red",
    yachts: [{ colour: "red", condition }],
  });
  equal(prompt(race("held")), "Roll 0 or 6 to get free");
  equal(prompt(race("free")), "Roll the die");
});

Deno.test("the wait is for our own move if one is on its way, and otherwise for the yacht", () => {
  const race = { phase: "wind", turn: "blue" };
  equal(
    [[], ["roll"], ["stay"]].map((pending) => waitingFor(race, pending)),
    ["Blue is choosing", "Rolling…", "Staying"],
  );
  equal(waitingFor({ phase: "rolling", turn: "blue" }, ["die 3"]), "Rolling…");
});
