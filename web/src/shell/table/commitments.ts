/** What this browser saw and added before a game was played, to check its dice against later. */

import { randomHex } from "../browser";
import { stored } from "../stored";

const TABLES_KEPT = 200;
const ENTROPY_BYTES = 16;

interface Commitment {
  readonly table: string;
  readonly commitment: string;
  readonly entropy?: string;
}

const commitments = stored<readonly Commitment[]>("witnessed", []);

export function commitmentSeen(table: string): Commitment | undefined {
  return commitments.peek().find((entry) => entry.table === table);
}

function keep(entry: Commitment): void {
  const others = commitments.peek().filter(({ table }) => table !== entry.table);
  commitments.value = [...others, entry].slice(-TABLES_KEPT);
}

/** Only the first counts: a server that could change its commitment could change its dice. */
export function rememberCommitment(table: string, commitment: string | null): void {
  if (commitment && !commitmentSeen(table)) keep({ table, commitment });
}

/** Sends fresh entropy with a request for a seat, and remembers it once the seat is given. */
export async function withEntropy<Answer>(
  table: string,
  request: (entropy: string) => Promise<Answer>,
): Promise<Answer> {
  const entropy = randomHex(ENTROPY_BYTES);
  const answer = await request(entropy);
  const entry = commitmentSeen(table);
  if (entry && !entry.entropy) keep({ ...entry, entropy });
  return answer;
}
