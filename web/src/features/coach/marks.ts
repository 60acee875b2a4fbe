import { type Mark, roughPercent, type Schemas } from "../../shell";
import { briefWorth, lossText, passing } from "./figures";

/** One hint pointed out, and if wanted every move shaded by its worth. */
export function hintMarks(hints: Schemas["Hints"], index: number, shaded: boolean): Mark[] {
  const hint = hints.best[index];
  if (!hint) return [];
  const rank = index + 1;
  const pass = passing(hint);
  const label = pass === undefined ? briefWorth(hint) : roughPercent(pass);
  const pointed: Mark[] = [{ move: hint.move, tone: "best", rank, label }];
  if (hint.next) pointed.push({ move: hint.next.move, tone: "best", rank });
  if (!shaded) return pointed;
  const values = hints.worths.map(({ worth }) => worth);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const shades = hints.worths.map(
    (each): Mark => ({
      move: each.move,
      tone: "worth",
      // A scenario's worths include a bonus for passing, so only their differences mean anything.
      label: pass === undefined ? briefWorth(each) : lossText(hints.unit, most - each.worth),
      weight: (each.worth - least) / (most - least || 1),
    }),
  );
  return [...pointed, ...shades];
}

/** Both moves, and what the played one costs most. */
export function decisionMarks({ move, better, costs }: Schemas["Decision"]): Mark[] {
  if (!better) return [];
  const [costliest] = Object.entries(costs).sort(([, one], [, other]) => other - one);
  return [
    { move: better.move, tone: "best", label: "better" },
    { move, tone: "played", label: "played", harms: costliest?.[0] },
  ];
}
