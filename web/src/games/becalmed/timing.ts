/** How long things take at tempo 1, in milliseconds. */

import type { Step } from "../../shell";
import type { Race } from "./types";

export const TUMBLE_MS = 450;
const LEG_MS = 150;
const GLANCE_MS = 300;
const READING_MS = 900;

export const sailingTime = (route: readonly unknown[]) => LEG_MS * route.length;

/** Until the die or the yacht has come to rest. */
export function motionTime(steps: readonly Step[], { last }: Race): number {
  if (!last || steps.length === 0) return 0;
  if (last.outcome === "sailed") return sailingTime(last.route);
  return last.outcome === "stayed" ? 0 : TUMBLE_MS;
}

/** The motion, then time to take it in: longer when a turn went by with nothing to see. */
export function duration(steps: readonly Step[], race: Race): number {
  const { last } = race;
  if (!last || race.phase === "rolling") return 0;
  const plain = last.missed.length === 0 && ["rolled", "sailed"].includes(last.outcome);
  return motionTime(steps, race) + (plain ? GLANCE_MS : READING_MS);
}
