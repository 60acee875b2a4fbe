/** A record's positions, fetched a chunk at a time, since a record may have 200,000 moves. */

import { useMemo } from "preact/hooks";
import { api, ask, type Schemas } from "../api";
import { type Loaded, useLoad } from "../hooks";
import type { Frame } from "../table/frames";

const CHUNK_PLIES = 500;

export interface Chunk extends Readonly<Schemas["Replay"]> {
  /** The ply of `opening`. */
  readonly start: number;
}

/** The chunk that holds the move at `ply`, or the last chunk at the game's end. */
export function useChunk(
  id: string,
  seat: number | null,
  ply: number,
  plies: number,
): Loaded<Chunk> {
  const start = Math.floor(Math.max(0, Math.min(ply, plies - 1)) / CHUNK_PLIES) * CHUNK_PLIES;
  const chunks = useMemo(() => new Map<number, Chunk>(), [id, seat]);
  const loaded = useLoad(async () => {
    if (chunks.has(start)) return;
    const params = { path: { table_id: id }, query: { seat: seat ?? undefined, start } };
    const chunk = await ask(api.GET("/ui/tables/{table_id}/replay", { params }));
    chunks.set(start, { ...chunk, start });
  }, [chunks, start]);
  return { ...loaded, value: chunks.get(start) };
}

/** Where stepping stops: before each player's move, and at each end of the chunk. */
export function stops({ start, steps }: Chunk): number[] {
  const decisions = steps.filter(({ actor }) => actor !== "chance").map(({ ply }) => ply);
  return [...new Set([start, ...decisions, start + steps.length])];
}

export function frameAt(chunk: Chunk, ply: number): Frame {
  const index = Math.max(0, Math.min(ply - chunk.start, chunk.steps.length));
  const last = chunk.steps[index - 1];
  return {
    ply: chunk.start + index,
    view: last?.view ?? chunk.opening,
    seat: chunk.seat,
    actor: chunk.steps[index]?.actor ?? null,
    scores: last?.scores ?? chunk.opening_scores,
    steps: [],
  };
}

/** "turn 9 of 22": the turn of the move that comes next, as a review numbers it. */
export function progressAt({ start, steps }: Chunk, ply: number, turns: number): string {
  const turn = (steps[ply - start] ?? steps[steps.length - 1])?.turn;
  return turn ? `turn\u00a0${turn}\u00a0of\u00a0${turns}` : "set-up";
}
