import type { PanelContext } from "../contract";
import { isolated } from "../words";
import { ownSeats, type Table } from "./frames";

/** The bar's first line: whose turn it is, or how the game stands. */
export function headline(table: Table, { seats, actor, over }: PanelContext): string {
  const mine = ownSeats(table);
  if (over && table.ending) return table.ending.headline;
  if (table.closed) return "This table is closed";
  if (table.waiting) return "Waiting for players";
  const seat = typeof actor === "number" ? seats[actor] : undefined;
  if (!seat) return table.real_dice ? "Enter the roll" : "One moment";
  const name = isolated(seat.name);
  if (seat.bot) return table.preparing ? `${name} is getting ready` : `${name} is playing`;
  return seat.mine && mine.length === 1 ? "Your turn" : `${name}’s turn`;
}
