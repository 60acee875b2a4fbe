import { type Options, percent, roughPercent, type Schemas } from "../../shell";

export type Unit = Schemas["Hints"]["unit"];

/** A value on the coach's scale, in whole points or as a chance of winning. */
export function figure(unit: Unit, value: number): string {
  return unit === "points" ? value.toFixed(0) : `${(50 + 50 * value).toFixed(0)}%`;
}

export function lossText(unit: Unit, loss: number): string {
  const text = unit === "points" ? loss.toFixed(1) : percent(loss / 2);
  return Number.parseFloat(text) ? `−${text}` : text;
}

export function scaleOf(unit: Unit, { scenario }: Options): string {
  if (unit === "chances") return "Chance of winning (a draw counts half)";
  return scenario ? "Expected points, with a bonus for passing" : "Expected final points";
}

/** The chance of passing after a hint, if the game is a scenario. */
export const passing = (hint: Schemas["Hint"]) => hint.forecast?.chances.pass;

/** In a few characters, to stand on the board. */
export function briefWorth({ worth, win }: Schemas["MoveWorth"]): string {
  return win === null ? worth.toFixed(1) : percent(win);
}

export function fullWorth(hint: Schemas["Hint"]): string {
  const { worth, win, draw } = hint;
  const pass = passing(hint);
  if (pass !== undefined) return `${roughPercent(pass)} to pass`;
  if (win === null) return `${worth.toFixed(1)} points`;
  return `win ${percent(win)}, draw ${percent(draw ?? 0)}`;
}
