import type { Schemas } from "../../shell";

export type PastGame = Schemas["PastGame"];

export const TREND_GAMES = 5;

export const sum = (values: readonly number[]) => values.reduce((total, each) => total + each, 0);

export function mean(values: readonly number[]): number {
  return values.length ? sum(values) / values.length : 0;
}

/** The mean of the last few values, up to this one. */
export function trendAt(values: readonly number[], at: number): number {
  return mean(values.slice(Math.max(0, at + 1 - TREND_GAMES), at + 1));
}

export function dayOf({ at }: PastGame): string {
  return new Date(at * 1000).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
}

export function kindOf({ seat, tag, players, outcome }: PastGame): string {
  if (tag?.startsWith("daily ")) return "Daily quilt";
  const result = outcome === "won" ? `Won, ${players} players` : `Lost, ${players} players`;
  const kind = players === 1 ? "Solo" : result;
  return seat === null ? `${kind}, at a real table` : kind;
}
