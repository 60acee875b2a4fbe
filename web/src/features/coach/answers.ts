/** A replay opens on its first decision. If that was costly, its answer would spoil Try again. */

import { signal } from "@preact/signals";
import type { PanelContext } from "../../shell";
import { findingsOf } from "./reviews";

const revealedAt = signal<string | null>(null);

export function isWithheld(game: PanelContext, ply: number): boolean {
  const review = findingsOf(game);
  const costly = review?.accounts.some(({ costliest }) => costliest.includes(ply)) ?? false;
  return costly && ply === review?.first_ply && revealedAt.value !== game.table;
}

export function reveal(table: string): void {
  revealedAt.value = table;
}
