import type { ComponentChildren } from "preact";
import { api, ask, atTable } from "../api";
import { useAction } from "../hooks";
import { Button } from "../ui/controls";
import type { Table } from "./frames";
import { RematchButton } from "./ResultSheet";

function Band({ children }: { children: ComponentChildren }) {
  return <div class="frame-banner">{children}</div>;
}

interface BannerProps {
  table: Table;
  over: boolean;
  showResult: () => void;
}

/** A band above the board, for the one thing that a player may need to do about the table. */
export function Banner({ table, over, showResult }: BannerProps) {
  const act = useAction();
  if (over) {
    return (
      <Band>
        <Button icon="trophy" onClick={showResult}>
          Result
        </Button>
        <RematchButton table={table} />
      </Band>
    );
  }
  if (table.over || table.closed || table.waiting) return null;
  if (table.seats.some(({ yours, kind }) => yours && kind === "left")) {
    const comeBack = () => ask(api.POST("/ui/tables/{table_id}/return", atTable(table.id)));
    return (
      <Band>
        A bot is playing for you.
        <Button onClick={() => act(comeBack)}>Take my seat back</Button>
      </Band>
    );
  }
  return null;
}
