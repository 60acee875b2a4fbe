import { type Goal, type QuiltData, WAYS } from "../../games/calico";
import { api, ask, openTable, type Schemas } from "../../shell";
import { formatDay } from "./days";

export type Daily = Schemas["Daily"];

const on = (day: string) => ({ params: { path: { day } } });

export const fetchDaily = (day: string) => ask(api.GET("/ui/daily/{day}", on(day)));
export const fetchPar = (day: string) => ask(api.GET("/ui/daily/{day}/par", on(day)));

export async function playDaily(day: string): Promise<void> {
  openTable((await ask(api.POST("/ui/daily/{day}", on(day)))).id);
}

/** Not "under par", which in golf is the good side. */
export function againstPar(score: number, par: number): string {
  if (score === par) return "level with par";
  return score > par ? `${score - par} better than par` : `${par - score} short of par`;
}

/** The colours of the numbers on a goal tile: blue for one way, yellow for both. */
function square(goal: Goal): string | undefined {
  return ["⬜", "🟦", "🟨"][WAYS.filter((way) => goal[way] === "met").length];
}

/** It names no patch, so it spoils nothing for a friend who has yet to play. */
export function summary(day: string, daily: Daily, quilt: QuiltData, par?: number): string {
  const count = (kind: string) => quilt.tokens.filter((token) => token.kind === kind).length;
  const rainbow = quilt.tokens.some(({ name }) => name === "rainbow") ? " 🌈" : "";
  const facts = [
    `${quilt.score} points`,
    par !== undefined && `${againstPar(quilt.score, par)} (${par})`,
    daily.hinted && "with hints",
  ];
  return [
    `Catamaran daily quilt, ${formatDay(day)}`,
    facts.filter(Boolean).join(", "),
    `${quilt.goals.map(square).join("")} 🐈${count("cat")} 🔘${count("button")}${rainbow}`,
  ].join("\n");
}
