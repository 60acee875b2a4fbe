/** Each table's review, shared by the panels that show it. */

import { signal } from "@preact/signals";
import { api, ask, atTable, type PanelContext, type Schemas } from "../../shell";

export type Review = Schemas["Review"];
export type Decision = Schemas["Decision"];

export interface Progress extends Readonly<Schemas["ReviewProgress"]> {
  readonly error?: unknown;
}

const reviews = signal<Readonly<Record<string, Progress>>>({});
const NOT_BEGUN: Progress = { done: 0, due: 1, review: null, so_far: null };
const running = new Set<string>();

/** A game that is still on outgrows its review. */
const keyOf = ({ table, finished, version }: PanelContext) =>
  finished ? table : `${table} ${version}`;

export const reviewOf = (game: PanelContext): Progress | undefined => reviews.value[keyOf(game)];

/** The review, or as much of it as there is yet. */
export function findingsOf(game: PanelContext): Review | null {
  const progress = reviewOf(game);
  return progress?.review ?? progress?.so_far ?? null;
}

export async function startReview(game: PanelContext): Promise<void> {
  const key = keyOf(game);
  if (running.has(key)) return;
  running.add(key);
  let progress: Progress = { ...(reviewOf(game) ?? NOT_BEGUN), error: undefined };
  const publish = () => {
    reviews.value = { ...reviews.value, [key]: progress };
  };
  try {
    while (!progress.review) {
      publish();
      progress = await ask(api.POST("/ui/tables/{table_id}/review", atTable(game.table)));
    }
  } catch (error) {
    progress = { ...progress, error };
  }
  publish();
  running.delete(key);
}
