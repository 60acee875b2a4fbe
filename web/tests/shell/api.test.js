import { rejects } from "node:assert";
import { ask, Refusal, Unreachable } from "../../src/shell/api";

const answered = (status) => ask(Promise.resolve({ response: new Response("", { status }) }));

Deno.test("a proxy that cannot reach the server is not the server refusing", async () => {
  for (const status of [502, 503, 504, 520, 521, 522, 523, 524, 530]) {
    await rejects(answered(status), Unreachable);
  }
  await rejects(answered(500), Refusal);
});
