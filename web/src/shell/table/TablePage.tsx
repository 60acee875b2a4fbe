import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { PageProps } from "../contract";
import { ClaimSeat } from "../lobby/ClaimSeat";
import { gameNamed } from "../registry";
import { fragment, setFragment } from "../router";
import { PendingPage } from "../site/SitePage";
import { useCode } from "../ui/Failure";
import { rememberCommitment } from "./commitments";
import type { Table } from "./frames";
import { LiveTable } from "./LiveTable";
import { Session } from "./session";
import { followUndo } from "./Undo";

export function TablePage({ params: { id = "" } }: PageProps) {
  const [code, setCode] = useState(() => fragment("seat"));
  const forgetCode = () => {
    setFragment("");
    setCode(null);
  };
  return code ? <ClaimSeat {...{ id, code }} onDone={forgetCode} /> : <Connected id={id} />;
}

function Connected({ id }: { id: string }) {
  const [starts, setStarts] = useState(0);
  const session = useMemo(() => new Session(id, () => setStarts(starts + 1)), [id, starts]);
  useLayoutEffect(() => () => session.close(), [session]);

  const table = session.table.value;
  if (session.failure.value) return <PendingPage error={session.failure.value} />;
  if (!table) return <PendingPage error={session.interruption.value} />;
  return <WithGameCode session={session} table={table} />;
}

function WithGameCode(props: { session: Session; table: Table }) {
  const { id, game, commitment, over, replaced_by } = props.table;
  const code = useCode(gameNamed(game).load);

  useEffect(() => {
    if (!over) rememberCommitment(id, commitment);
  }, [id, commitment, over]);

  useEffect(() => {
    if (replaced_by) followUndo(props.table, replaced_by);
  }, [replaced_by]);

  if (!code.value) return <PendingPage {...code} />;
  props.session.duration = code.value.duration;
  return <LiveTable {...props} module={code.value} />;
}
