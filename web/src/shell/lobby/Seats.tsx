import type { ComponentChildren } from "preact";
import { USUAL_LEVEL } from "../account";
import { api, ask, type Schemas } from "../api";
import { seatsOf, type Table } from "../table/frames";
import { SeatBadge } from "../table/SeatBadge";

export function seatBot(table: Table, seat: number, bot = USUAL_LEVEL): Promise<unknown> {
  const params = { path: { table_id: table.id, seat } };
  return ask(api.POST("/ui/tables/{table_id}/seats/{seat}/bot", { params, body: { bot } }));
}

function standing({ kind, yours, connected }: Schemas["SeatInfo"]): string {
  if (kind === "left") return "left; a bot plays";
  if (kind === "invited") return "invited";
  if (kind !== "person") return "";
  return yours ? "you" : connected ? "here" : "away";
}

interface SeatsProps {
  table: Table;
  /** What can be done about a seat. */
  actions: (seat: Schemas["SeatInfo"], index: number) => ComponentChildren;
}

export function Seats({ table, actions }: SeatsProps) {
  const badges = seatsOf(table, { live: true });
  return (
    <ol class="seat-list">
      {table.seats.map((seat, index) => (
        <li key={index} class={seat.kind}>
          <span class="seat-who">
            {seat.kind === "open"
              ? "Open seat"
              : badges[index] && <SeatBadge seat={badges[index]} />}
            <span class="muted small">{standing(seat)}</span>
          </span>
          {actions(seat, index)}
        </li>
      ))}
    </ol>
  );
}
