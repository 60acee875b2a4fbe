import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { api, ask, atTable, Unreachable } from "../api";
import type { PageProps } from "../contract";
import { useLoad } from "../hooks";
import { gameNamed } from "../registry";
import { fragment, setFragment } from "../router";
import { PendingPage } from "../site/SitePage";
import { openTable } from "../tables";
import { useCode } from "../ui/Failure";
import { showError } from "../ui/messages";
import { rememberCommitment, withEntropy } from "./commitments";
import type { Table } from "./frames";
import { LiveTable } from "./LiveTable";
import { Session } from "./session";

/** A personal link brings its seat to this browser before the table is first seen. */
async function claimSeat(id: string): Promise<true> {
  const code = fragment("seat");
  if (!code) return true;
  try {
    await ask(api.POST("/ui/tables/{table_id}/claim", { ...atTable(id), body: { code } }));
  } catch (error) {
    if (error instanceof Unreachable) throw error;
    showError(error);
  }
  setFragment("");
  return true;
}

export function TablePage({ params: { id = "" } }: PageProps) {
  const claimed = useLoad(() => claimSeat(id), [id]);
  return claimed.value ? <Connected id={id} /> : <PendingPage {...claimed} />;
}

function Connected({ id }: { id: string }) {
  const session = useMemo(() => new Session(id), [id]);
  useLayoutEffect(() => () => session.close(), [session]);

  const table = session.table.value;
  if (session.failure.value) return <PendingPage error={session.failure.value} />;
  if (!table) return <PendingPage error={session.interruption.value} />;
  return <WithGameCode session={session} table={table} />;
}

function WithGameCode(props: { session: Session; table: Table }) {
  const { id, game, commitment, over, seats, replaced_by } = props.table;
  const code = useCode(gameNamed(game).load);

  useEffect(() => {
    if (!over) rememberCommitment(id, commitment);
  }, [id, commitment, over]);

  // To open a rematch is to accept it.
  const invited = seats.some(({ yours, kind }) => yours && kind === "invited");
  useEffect(() => {
    if (!invited) return;
    withEntropy(id, (entropy) =>
      ask(api.POST("/ui/tables/{table_id}/accept", { ...atTable(id), body: { entropy } })),
    ).catch(showError);
  }, [id, invited]);

  useEffect(() => {
    if (replaced_by) openTable(replaced_by, { replace: true });
  }, [replaced_by]);

  if (!code.value) return <PendingPage {...code} />;
  props.session.duration = code.value.duration;
  return <LiveTable {...props} module={code.value} />;
}
