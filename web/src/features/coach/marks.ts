import type { Mark, Schemas } from "../../shell";
import { briefWorth } from "./figures";

/** One hint pointed out, and if wanted every move shaded by its worth. */
export function hintMarks(hints: Schemas["Hints"], index: number, shaded: boolean): Mark[] {
  const hint = hints.best[index];
  if (!hint) return [];
  const rank = index + 1;
  const pointed: Mark[] = [{ move: hint.move, tone: "best", rank, label: briefWorth(hint) }];
  if (hint.next) pointed.push({ move: hint.next.move, tone: "best", rank });
  if (!shaded) return pointed;
  const values = hints.worths.map(({ worth }) => worth);
  const least = Math.min(...values);
  const span = Math.max(...values) - least || 1;
  const shades = hints.worths.map(
    (each): Mark => ({
      move: each.move,
      tone: "worth",
      label: briefWorth(each),
      weight: (each.worth - least) / span,
    }),
  );
  return [...pointed, ...shades];
}

export function decisionMarks({ move, better }: Schemas["Decision"]): Mark[] {
  const played: Mark = { move, tone: "played", label: "played" };
  return better ? [{ move: better.move, tone: "best", label: "better" }, played] : [];
}
