/** What the choices in the set-up form come to. One that is overruled is left out, but not lost. */

import type { Options } from "../../shell";
import { COLOURS, type Colour } from "./types";

export const RED_GREEN = "red-green";
export const BLUE_YELLOW = "blue-yellow";
export const TWO_EACH = "two-each";

/** A built-in course, which is only named, has every lane. */
function missingLane({ course }: Options): Colour | undefined {
  const lanes = (course as { lanes?: object } | undefined)?.lanes;
  return lanes && COLOURS.find((colour) => !(colour in lanes));
}

/** Players take the yachts in order, so the first without a lane is the limit. */
export function seatLimit(choices: Options) {
  const colour = missingLane(choices);
  if (!colour) return null;
  const most = Math.max(2, COLOURS.indexOf(colour));
  return { most, why: `This course has no ${colour} lane, so it takes ${most} players at most.` };
}

/** Whether there is any fleet to choose but the usual one. */
export function hasFleets(choices: Options, players: number): boolean {
  return players === 2 && !missingLane(choices);
}

export function optionsFor(choices: Options, players: number): Options {
  const yachts = (hasFleets(choices, players) && choices.yachts) || RED_GREEN;
  const both_must_finish = yachts === TWO_EACH && !!choices.both_must_finish;
  return { ...choices, yachts, both_must_finish };
}
