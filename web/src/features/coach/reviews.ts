/** Each table's review, shared by the panels that show it. */

import { signal } from "@preact/signals";
import { api, ask, atTable, type Schemas } from "../../shell";

export type Review = Schemas["Review"];
export type Decision = Schemas["Decision"];

export interface Progress extends Readonly<Schemas["ReviewProgress"]> {
  readonly error?: unknown;
}

const reviews = signal<Readonly<Record<string, Progress>>>({});
const NOT_BEGUN: Progress = { done: 0, due: 1, review: null, so_far: null };
const running = new Set<string>();

export const reviewOf = (table: string): Progress | undefined => reviews.value[table];

/** The review, or as much of it as there is yet. */
export function findingsOf(table: string): Review | null {
  const progress = reviewOf(table);
  return progress?.review ?? progress?.so_far ?? null;
}

export async function startReview(table: string): Promise<void> {
  if (running.has(table)) return;
  running.add(table);
  let progress: Progress = { ...(reviewOf(table) ?? NOT_BEGUN), error: undefined };
  const publish = () => {
    reviews.value = { ...reviews.value, [table]: progress };
  };
  try {
    while (!progress.review) {
      publish();
      progress = await ask(api.POST("/ui/tables/{table_id}/review", atTable(table)));
    }
  } catch (error) {
    progress = { ...progress, error };
  }
  publish();
  running.delete(table);
}
