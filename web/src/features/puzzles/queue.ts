/** Which puzzles are wanted, and which comes next. */

import type { Schemas } from "../../shell";

export type Info = Schemas["PuzzleInfo"];

export const GRADES = ["own", "easy", "medium", "hard"] as const;
const FILTERS = ["game", "habit", "grade"] as const;

export type Filter = { readonly [Key in (typeof FILTERS)[number]]?: string };

export function filterIn(search: string): Filter {
  const query = new URLSearchParams(search);
  return Object.fromEntries(FILTERS.map((key) => [key, query.get(key) || undefined]));
}

/** Of a puzzle, or without one of their list. */
export function address(filter: Filter, puzzle?: Info): string {
  const pairs = FILTERS.filter((key) => filter[key]).map((key) => [key, filter[key] ?? ""]);
  const query = String(new URLSearchParams(pairs));
  return `/puzzles${puzzle ? `/${puzzle.id}` : ""}${query && `?${query}`}`;
}

export function matching(puzzles: readonly Info[], filter: Filter): Info[] {
  return puzzles.filter((puzzle) =>
    FILTERS.every((key) => !filter[key] || filter[key] === puzzle[key]),
  );
}

/** Your own mistakes first, and then from easy to hard, with the games taking turns. */
function inOrder(puzzles: readonly Info[]): Info[] {
  const games = [...new Set(puzzles.map(({ game }) => game))];
  return GRADES.flatMap((grade) =>
    games
      .flatMap((game) => [...matching(puzzles, { grade, game }).entries()])
      .sort(([one], [other]) => one - other)
      .map(([, puzzle]) => puzzle),
  );
}

export const isDue = ({ due_in }: Info) => due_in === 0;

/** The first that is due. After a puzzle it is the first from there on, so that Skip gets ahead. */
export function nextDue(
  puzzles: readonly Info[],
  filter: Filter,
  after?: string,
): Info | undefined {
  const queue = inOrder(matching(puzzles, filter));
  const at = queue.findIndex(({ id }) => id === after);
  return [...queue.slice(at + 1), ...queue.slice(0, Math.max(at, 0))].find(isDue);
}

const SPANS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** "in 10 minutes", "tomorrow" */
export function comesBack(seconds: number): string {
  const [unit, length] = SPANS.find(([, each]) => seconds >= 0.98 * each) ?? SPANS[2];
  const words = new Intl.RelativeTimeFormat("en-GB", { numeric: "auto" });
  return words.format(Math.max(1, Math.round(seconds / length)), unit);
}
