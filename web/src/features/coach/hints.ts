/** The latest hints. They outlast their panel, which on a phone is put away to see the board. */

import { signal } from "@preact/signals";
import type { Position, Schemas } from "../../shell";

export interface Given {
  readonly table: string;
  readonly ply: number;
  readonly hints: Schemas["Hints"];
  readonly chosen: number;
  /** The hint under the pointer or the keyboard's focus, which is shown meanwhile. */
  readonly pointed: number | null;
}

const latest = signal<Given | null>(null);

export function givenAt({ table, ply }: Position): Given | null {
  return latest.value?.table === table && latest.value.ply === ply ? latest.value : null;
}

export function give({ table, ply }: Position, hints: Schemas["Hints"]): void {
  latest.value = { table, ply, hints, chosen: 0, pointed: null };
}

export function pick(picked: Partial<Pick<Given, "chosen" | "pointed">>): void {
  if (latest.value) latest.value = { ...latest.value, ...picked };
}

export const pickedOf = ({ chosen, pointed }: Given) => pointed ?? chosen;
