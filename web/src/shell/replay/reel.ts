/** A record's positions, fetched a page at a time, since a record may have 200,000 moves. */

import { useMemo } from "preact/hooks";
import { api, ask, type Schemas } from "../api";
import { type Loaded, useLoad } from "../hooks";
import type { Frame } from "../table/frames";

const PAGE = 500;

export interface Reel extends Readonly<Schemas["Replay"]> {
  /** The ply of `opening`. */
  readonly start: number;
}

/** The page that holds the move at `ply`, or the last page at the game's end. */
export function useReel(id: string, seat: number | null, ply: number, plies: number): Loaded<Reel> {
  const start = Math.floor(Math.max(0, Math.min(ply, plies - 1)) / PAGE) * PAGE;
  const pages = useMemo(() => new Map<number, Reel>(), [id, seat]);
  const loaded = useLoad(async () => {
    if (pages.has(start)) return;
    const params = { path: { table_id: id }, query: { seat: seat ?? undefined, start } };
    const page = await ask(api.GET("/ui/tables/{table_id}/replay", { params }));
    pages.set(start, { ...page, start });
  }, [pages, start]);
  return { ...loaded, value: pages.get(start) };
}

/** Where stepping stops: before each player's move, and at each end of the page. */
export function stops({ start, steps }: Reel): number[] {
  const decisions = steps.filter(({ actor }) => actor !== "chance").map(({ ply }) => ply);
  return [...new Set([start, ...decisions, start + steps.length])];
}

export function frameAt(reel: Reel, ply: number): Frame {
  const index = Math.max(0, Math.min(ply - reel.start, reel.steps.length));
  const last = reel.steps[index - 1];
  return {
    ply: reel.start + index,
    view: last?.view ?? reel.opening,
    seat: reel.seat,
    actor: reel.steps[index]?.actor ?? null,
    scores: last?.scores ?? reel.opening_scores,
    steps: [],
  };
}
