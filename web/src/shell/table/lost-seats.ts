/** The seats that this browser has held, so that it can be told when one goes elsewhere. */

import { useEffect } from "preact/hooks";
import { stored } from "../stored";
import type { Table } from "./frames";

const TABLES_KEPT = 200;

/** By name, since a lobby's seat can pass to another person. */
const held = stored<readonly { table: string; names: readonly string[] }[]>("seats", []);

function keep(table: string, names: readonly string[]): void {
  const others = held.peek().filter((entry) => entry.table !== table);
  held.value = [...others, { table, names }].slice(-TABLES_KEPT);
}

/** The names of the seats that were here and are now on another device. */
export function useLostSeats({ id, seats }: Table): { lost: string[]; forget: () => void } {
  const before = held.value.find(({ table }) => table === id)?.names ?? [];
  const people = seats.filter(({ kind }) => kind === "person" || kind === "invited");
  const names = (yours: boolean) =>
    people.filter((seat) => seat.yours === yours).map(({ name }) => name);
  useEffect(() => {
    const gained = names(true).filter((name) => !before.includes(name));
    if (gained.length) keep(id, [...before, ...gained]);
  }, [seats]);
  return {
    lost: names(false).filter((name) => before.includes(name)),
    forget: () => keep(id, names(true)),
  };
}
