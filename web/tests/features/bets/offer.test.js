import { deepStrictEqual as equal, match } from "node:assert";
import { offerFor } from "../../../src/features/bets/offer";

Deno.test("a prize is rounded down, and the whole purse may be staked", () => {
  equal(offerFor("100", 100, 0.3), { stake: 100, prize: 333 });
});

Deno.test("what the server would refuse offers nothing, and says why", () => {
  for (const typed of ["-5", "0", "2.5", "", "many"]) {
    match(offerFor(typed, 100, 0.5).refusal, /whole number/);
  }
  match(offerFor("101", 100, 0.5).refusal, /only 100 coins/);
  match(offerFor("5", 100, 0.0009).refusal, /too unlikely/);
  match(offerFor("5", 100, 0.9).refusal, /would win nothing/);
});
