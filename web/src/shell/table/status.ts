import type { PanelContext } from "../contract";
import { isolated } from "../words";
import { ownSeats, type Table } from "./frames";
import type { LogEntry } from "./session";

/** The bar's first line: whose turn it is, or how the game stands. */
export function headline(
  table: Table,
  { seats, actor, ply, over }: PanelContext,
  history: readonly LogEntry[],
): string {
  const mine = ownSeats(table);
  if (over && table.ending) return table.ending.headline;
  if (table.closed) return "This table is closed";
  if (table.waiting) return "Waiting for players";
  // A real die's roll is part of the turn of whoever moved last.
  const rolling = table.real_dice && actor === "chance";
  const player = rolling ? history.find((step) => step.ply === ply - 1)?.actor : actor;
  const seat = typeof player === "number" ? seats[player] : undefined;
  if (!seat) return "One moment";
  const name = isolated(seat.name);
  if (seat.bot && rolling) return `${name}’s roll`;
  if (seat.bot) return table.preparing ? `${name} is getting ready` : `${name} is playing`;
  return seat.mine && mine.length === 1 ? "Your turn" : `${name}’s turn`;
}
