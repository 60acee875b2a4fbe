import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, ask, atTable } from "../api";
import { useAction } from "../hooks";
import { seatBot } from "../lobby/Seats";
import { fragment } from "../router";
import { Button } from "../ui/controls";
import type { Table } from "./frames";
import { RematchButton } from "./ResultSheet";

/** Long enough for a reload, or a glance at another app. */
const MISSED_AFTER_MS = 30_000;

function Band({ children }: { children: ComponentChildren }) {
  return <div class="frame-banner">{children}</div>;
}

function Absence({ table, seat }: { table: Table; seat: number }) {
  const [missed, setMissed] = useState(false);
  const act = useAction();
  useEffect(() => {
    const timer = setTimeout(() => setMissed(true), MISSED_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!missed) return null;
  return (
    <Band>
      <span>
        <bdi>{table.seats[seat]?.name}</bdi> is away.
      </span>
      <Button onClick={() => setMissed(false)}>Wait</Button>
      <Button onClick={() => act(() => seatBot(table, seat))}>Let a bot play</Button>
    </Band>
  );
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

  const own = table.seats.filter(({ yours }) => yours);
  if (own.length === 0) {
    return fragment("invite") ? <Band>Every seat was taken, so you are watching.</Band> : null;
  }
  if (own.some(({ kind }) => kind === "left")) {
    const comeBack = () => ask(api.POST("/ui/tables/{table_id}/return", atTable(table.id)));
    return (
      <Band>
        A bot is playing for you.
        <Button onClick={() => act(comeBack)}>Take my seat back</Button>
      </Band>
    );
  }
  const absent = table.seats.findIndex(
    ({ kind, yours, connected }, seat) =>
      seat === table.actor && kind === "person" && !yours && !connected,
  );
  return absent >= 0 && !table.clock ? <Absence key={absent} table={table} seat={absent} /> : null;
}
