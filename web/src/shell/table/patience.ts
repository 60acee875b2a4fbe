/** How long the table has waited for the player on turn, kept current between updates. */

import { useEffect, useState } from "preact/hooks";
import type { Table } from "./frames";

export interface Wait {
  readonly seat: number;
  /** When the others may seat a bot there, by this device's `Date.now()`. */
  readonly deadline: number;
  readonly overdue: boolean;
}

/** The server counts from each update, so a sheet that opens later must not count afresh. */
const arrivals = new WeakMap<object, number>();

function arrivalOf(update: object): number {
  const time = arrivals.get(update) ?? Date.now();
  arrivals.set(update, time);
  return time;
}

/** Null until the player on turn is due a warning. */
export function useLongWait({ patience, actor }: Table): Wait | null {
  const [wakings, setWakings] = useState(0);
  const moments = patience
    ? [patience.warn_in, patience.bot_in].map((wait) => arrivalOf(patience) + wait * 1000)
    : [];
  const now = Date.now();
  const next = moments.find((moment) => moment > now);
  useEffect(() => {
    if (next === undefined) return;
    const timer = setTimeout(() => setWakings(wakings + 1), next - Date.now());
    return () => clearTimeout(timer);
  }, [next, wakings]);

  const [warning = Number.POSITIVE_INFINITY, deadline = 0] = moments;
  if (typeof actor !== "number" || now < warning) return null;
  return { seat: actor, deadline, overdue: now >= deadline };
}

export function maySeatBots({ host, seats }: Table): boolean {
  return host || seats.some(({ yours, bot }) => yours && bot === null);
}
