import { clamp, fittingScale, type Size } from "../chart/geometry";
import type { Chart } from "../types";

/** Below this the spots are too small to tell apart, so the window follows the yachts instead. */
const SMALLEST_SCALE = 0.6;
const LARGEST_SCALE = 1.8;
const FOLLOWING_SCALE = 1;
/** Turning the chart has to make it this much larger to be worth it. */
const WORTH_TURNING = 1.15;

export interface Framing {
  readonly upright: boolean;
  /** Whether the whole course is in sight, with the die in its middle. */
  readonly whole: boolean;
  readonly scale: number;
}

export function framingFor({ waters }: Chart, size: Size): Framing {
  const level = fittingScale(waters, size);
  const turned = fittingScale(waters, { width: size.height, height: size.width });
  const upright = size.height > size.width && turned > level * WORTH_TURNING;
  const fitting = upright ? turned : level;
  if (fitting >= SMALLEST_SCALE) {
    return { upright, whole: true, scale: Math.min(fitting, LARGEST_SCALE) };
  }
  const across = Math.min(size.width, size.height) / Math.min(waters.width, waters.height);
  return { upright, whole: false, scale: clamp(across, SMALLEST_SCALE, FOLLOWING_SCALE) };
}
