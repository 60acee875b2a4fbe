/** Checks a finished game's draws and rolls by the method in docs/commands.md. */

// Not crypto.subtle, which browsers withhold from pages on plain http.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { api, ask, atTable, type Schemas } from "../api";
import { useLoad } from "../hooks";
import { commitmentSeen } from "../table/commitments";
import type { LogEntry } from "../table/session";
import { Await } from "../ui/Failure";
import { Icon } from "../ui/icons";

export interface DiceCheckProps {
  table: string;
  history: readonly LogEntry[];
}

function findFault(
  { fairness, draws }: Schemas["DiceProof"],
  { table, history }: DiceCheckProps,
): string | null {
  const first = commitmentSeen(table);
  const seed = utf8ToBytes(fairness.seed);
  if (bytesToHex(sha256(seed)) !== (first ?? fairness).commitment) {
    return "The seed is not the one that this table committed to.";
  }
  if (first?.entropy && !fairness.entropy.includes(first.entropy)) {
    return "The randomness that this browser added was left out.";
  }
  const entropy = fairness.entropy.map((part) => sha256(utf8ToBytes(part)));
  const key = hmac(sha256, seed, concatBytes(...entropy));
  const due = new Map(
    draws.map(({ ply, label, outcomes }) => {
      const number = BigInt(`0x${bytesToHex(hmac(sha256, key, utf8ToBytes(label)))}`);
      return [ply, outcomes[Number(number % BigInt(outcomes.length))]];
    }),
  );
  const seen = history.filter(({ actor, move }) => actor === "chance" && move !== null);
  const wrong = [...seen, ...draws].find(({ ply, move }) => move !== due.get(ply));
  return wrong ? `Move ${wrong.ply + 1}, "${wrong.move}", does not follow from the seed.` : null;
}

export default function DiceCheck(props: DiceCheckProps) {
  const { table } = props;
  const verdict = useLoad(async () => {
    const proof = await ask(api.GET("/ui/tables/{table_id}/proof", atTable(table)));
    return { fault: findFault(proof, props), draws: proof.draws.length };
  }, [table]);
  return (
    <Await loaded={verdict}>
      {({ fault, draws }) =>
        fault ? (
          <p class="notice bad" role="alert">
            <strong>The luck of this game does not check out.</strong> {fault} Save the record and
            show it to whoever runs this server.
          </p>
        ) : (
          <details class="fold dice-check">
            <summary>
              <Icon name="shield" />
              Luck checked: all {draws} draws and rolls follow from the seed
            </summary>
            <p class="muted small">
              {commitmentSeen(table)
                ? "The seed matches the commitment that this browser saw before the game ended, so the server could not change the luck after that. "
                : "This browser did not see the commitment before the game ended, so this shows only that the record agrees with itself. "}
              It does not prove that the server kept the seed secret, or that this page, which the
              server sent, is honest. For a check of your own, save the record and run{" "}
              <code>catamaran replay</code> on it.
            </p>
          </details>
        )
      }
    </Await>
  );
}
