import { api, ask } from "../api";
import { useLoad } from "../hooks";
import { Confirm, type ConfirmProps } from "../ui/Confirm";
import { Await } from "../ui/Failure";

type CostlyAct = "undo" | "leave" | "remove";

/** What the caller would lose by the act, in the server's sentences. */
export async function costsOf(table: string, of: CostlyAct): Promise<string[]> {
  const params = { path: { table_id: table }, query: { of } };
  return (await ask(api.GET("/ui/tables/{table_id}/costs", { params }))).warnings;
}

interface Props extends Omit<ConfirmProps, "disabled"> {
  /** The table's id. */
  table: string;
  of: CostlyAct;
  /** For costs that change if the game moves on while the question is open. */
  ply?: number;
}

/** Says what an act at a table will cost, and only then lets it be done. */
export function ConfirmCosts({ table, of, ply, children, ...rest }: Props) {
  const costs = useLoad(() => costsOf(table, of), [table, of, ply]);
  return (
    <Confirm {...rest} disabled={!costs.value}>
      <Await loaded={costs}>{(lines) => lines.map((line) => <p key={line}>{line}</p>)}</Await>
      {children}
    </Confirm>
  );
}
