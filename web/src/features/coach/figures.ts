import { percent, type Schemas } from "../../shell";

export type Unit = Schemas["Hints"]["unit"];

/** A value on the coach's scale: points, or hundredths of the win-less-loss chance. */
export function figure(unit: Unit, value: number): string {
  const rounded = Number((unit === "points" ? value : value * 100).toFixed(1));
  return (rounded || 0).toFixed(1).replace("-", "−");
}

export function signed(unit: Unit, value: number): string {
  const text = figure(unit, value);
  return text.startsWith("−") || text === "0.0" ? text : `+${text}`;
}

/** In a few characters, to stand on the board. */
export function briefWorth({ worth, win }: Schemas["MoveWorth"]): string {
  return win === null ? worth.toFixed(1) : percent(win);
}

export function fullWorth({ worth, win, draw }: Schemas["MoveWorth"]): string {
  if (win === null) return `${worth.toFixed(1)} points`;
  return `win ${percent(win)}, draw ${percent(draw ?? 0)}`;
}

export const SCALE: Record<Unit, string> = {
  points: "Expected final points",
  chances: "Chance of winning less chance of losing, in %",
};
