import { api, ask, atTable } from "../api";
import type { GameModule } from "../contract";
import { useAction } from "../hooks";
import { OwnSeat } from "../lobby/OwnSeat";
import { openTable } from "../tables";
import { Button } from "../ui/controls";
import { Boundary, Deferred } from "../ui/Failure";
import { Icon } from "../ui/icons";
import { Sheet } from "../ui/Sheet";
import { listed } from "../words";
import { ownSeats, type Table } from "./frames";
import { type PanelHost, PanelSlot, panelsAt } from "./panels";
import type { LogEntry } from "./session";
import "./result.css";

const loadDiceCheck = () => import("./DiceCheck");

export function RematchButton({ table }: { table: Table }) {
  const act = useAction();
  const seated = ownSeats(table).length > 0;
  const rematch = async () => {
    if (!seated && table.rematch) return openTable(table.rematch);
    // A player always asks, since a rematch that was called off is made afresh.
    openTable((await ask(api.POST("/ui/tables/{table_id}/rematch", atTable(table.id)))).id);
  };
  if (!seated && !table.rematch) return null;
  const alone = table.seats.length === 1;
  const made = seated ? "Go to the rematch" : "Watch the rematch";
  return (
    <Button kind="primary" icon="again" onClick={() => act(rematch)}>
      {table.rematch ? made : alone ? "Play again" : "Rematch"}
    </Button>
  );
}

interface ResultProps {
  table: Table;
  module: GameModule;
  host: PanelHost;
  history: readonly LogEntry[];
  /** A real die's last roll can still be corrected. */
  undo?: () => void;
  onClose: () => void;
}

export function ResultSheet({ table, module, host, history, undo, onClose }: ResultProps) {
  const { seats, winners } = table;
  const absent = seats.filter(({ kind }) => kind === "left").map(({ name }) => name);
  const wonBefore = seats.some(({ wins, kind }, seat) => {
    const wonHere = winners.includes(seat) && kind !== "left";
    return wins > Number(wonHere);
  });
  return (
    <Sheet
      title={table.ending?.headline}
      wide
      onClose={onClose}
      actions={
        <>
          {undo && (
            <Button icon="undo" onClick={undo}>
              Undo
            </Button>
          )}
          <a class="button" href={`/t/${table.id}/replay`}>
            <Icon name="play" />
            Replay
          </a>
          <RematchButton table={table} />
        </>
      }
    >
      <div class="stack">
        {table.practice && <p class="muted">This was a practice game.</p>}
        {absent.length > 0 && <p class="muted">A bot finished the game for {listed(absent)}.</p>}
        <OwnSeat table={table} />
        <Boundary>
          <module.Result {...host.context} />
        </Boundary>
        {seats.length > 1 && wonBefore && (
          <p class="tally">
            <span class="muted">Games won</span>
            {seats.map(({ name, wins }, index) => (
              <span key={index}>
                <bdi>{name}</bdi> <strong>{wins}</strong>
              </span>
            ))}
          </p>
        )}
        {panelsAt("result", host).map((panel) => (
          <PanelSlot key={panel.id} panel={panel} host={host} close={onClose} />
        ))}
        {table.commitment && <Deferred load={loadDiceCheck} props={{ table: table.id, history }} />}
      </div>
    </Sheet>
  );
}
