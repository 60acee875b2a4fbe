/** What this browser saw and added before a game was played, to check its dice against later. */

import { randomHex } from "../browser";
import { stored } from "../stored";

const TABLES_KEPT = 200;
const ENTROPY_BYTES = 16;

interface Witnessed {
  readonly table: string;
  readonly commitment: string;
  readonly entropy?: string;
}

const witnessed = stored<readonly Witnessed[]>("witnessed", []);

export function witnessOf(table: string): Witnessed | undefined {
  return witnessed.peek().find((entry) => entry.table === table);
}

function keep(entry: Witnessed): void {
  const others = witnessed.peek().filter(({ table }) => table !== entry.table);
  witnessed.value = [...others, entry].slice(-TABLES_KEPT);
}

/** Only the first counts: a server that could change its commitment could change its dice. */
export function witnessCommitment(table: string, commitment: string | null): void {
  if (commitment && !witnessOf(table)) keep({ table, commitment });
}

/** Sends fresh entropy with a request for a seat, and remembers it once the seat is given. */
export async function withEntropy<Answer>(
  table: string,
  request: (entropy: string) => Promise<Answer>,
): Promise<Answer> {
  const entropy = randomHex(ENTROPY_BYTES);
  const answer = await request(entropy);
  const entry = witnessOf(table);
  if (entry && !entry.entropy) keep({ ...entry, entropy });
  return answer;
}
