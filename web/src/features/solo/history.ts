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

const OUTCOMES: Record<PastGame["outcome"], (game: PastGame) => string> = {
  won: ({ players }) => `Won, ${players} players`,
  shared: ({ players }) => `Shared the win, ${players} players`,
  drawn: ({ players }) => `Drawn, ${players} players`,
  lost: ({ players }) => `Lost, ${players} players`,
  passed: ({ scenario }) => (scenario ? `Passed scenario ${scenario}` : "Passed"),
  failed: ({ scenario }) => (scenario ? `Scenario ${scenario} not passed` : "Not passed"),
  finished: () => "Solo",
};

export function kindOf(game: PastGame): string {
  if (game.tag?.startsWith("daily ")) return "Daily quilt";
  const kind = OUTCOMES[game.outcome](game);
  return game.seat === null ? `${kind}, at a real table` : kind;
}

/** Wins are out of the games against rivals, and passes out of the scenarios. */
export function outcomeFigures(games: readonly PastGame[]): [label: string, figure: string][] {
  const count = (...outcomes: PastGame["outcome"][]) =>
    games.filter(({ outcome }) => outcomes.includes(outcome)).length;
  const contests = count("won", "shared", "drawn", "lost");
  const scenarios = count("passed", "failed");
  const figures: [string, string][] = [["Won", contests ? `${count("won")} of ${contests}` : "–"]];
  if (count("shared")) figures.push(["Wins shared", `${count("shared")}`]);
  if (scenarios) figures.push(["Scenarios passed", `${count("passed")} of ${scenarios}`]);
  return figures;
}
