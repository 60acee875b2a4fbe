/** The log's lines, from the steps that brought them. */

import type { Schemas } from "../api";
import type { LogLine } from "../contract";

type Told = Pick<Schemas["StepInfo"], "ply" | "log">;

export interface Entry extends LogLine {
  readonly key: string;
  /** The table's ply when it was first told. */
  readonly ply: number;
}

/** The log as it stood at this ply. A turn's line is told again whenever the turn goes on. */
export function logUntil(steps: readonly Told[], until: number): Entry[] {
  const entries = new Map<string, Entry>();
  for (const { ply, log } of steps.filter((step) => step.ply < until)) {
    log.forEach((line, index) => {
      const key = line.turn ? `turn ${line.turn}` : `ply ${ply},${index}`;
      entries.set(key, { ...line, key, ply: entries.get(key)?.ply ?? ply + 1 });
    });
  }
  return [...entries.values()];
}

/** The lines of the last step before this ply that has any. */
export function latestLog(steps: readonly Told[], ply: number): string[] {
  const latest = steps.filter((step) => step.ply < ply && step.log.length > 0).pop();
  return latest?.log.map(({ text }) => text) ?? [];
}

/** What to say aloud of these steps. */
export function spokenLog(steps: readonly Told[]): string {
  return logUntil(steps, Number.POSITIVE_INFINITY)
    .map(({ text }) => text)
    .join(" ");
}

/** The latest turn of each mover for whom it came to nothing, oldest first. */
export function setbacksAt(steps: readonly Told[], ply: number): LogLine[] {
  const log = logUntil(steps, ply);
  const latest = new Map(log.map((line) => [line.turn?.[1], line]));
  return log.filter((line) => line.setback && latest.get(line.turn?.[1]) === line);
}
