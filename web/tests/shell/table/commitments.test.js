import { deepStrictEqual as equal } from "node:assert";
import {
  commitmentSeen,
  rememberCommitment,
  withEntropy,
} from "../../../src/shell/table/commitments";

Deno.test("a server cannot replace the commitment that was first seen", () => {
  rememberCommitment("one", "first");
  rememberCommitment("one", "second");
  equal(commitmentSeen("one").commitment, "first");
});

Deno.test("entropy is remembered only from the request that won a seat", async () => {
  rememberCommitment("two", "first");
  await withEntropy("two", () => Promise.reject(new Error("taken"))).catch(() => {});
  const sent = await withEntropy("two", async (entropy) => entropy);
  equal([commitmentSeen("two").entropy, sent.length], [sent, 32]);
});
