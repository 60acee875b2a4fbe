import { clamp, fittingScale, type Size } from "../chart/geometry";
import type { Chart } from "../types";

// Scales are pixels to a chart unit.
/** Below this the spots are too small to tell apart, so the window follows the yachts instead. */
const SMALLEST = 0.6;
/** From here up the chart is easy to read, and there is room to spare for its coasts. */
const COMFORTABLE = 0.72;
const LARGEST_FOLLOWING = 1.2;
const LARGEST = 1.8;

// In chart units.
const SHORES = 160;
const SIX_EACH_WAY = 640;

export interface Framing {
  readonly upright: boolean;
  /** Whether the whole course is in sight. */
  readonly whole: boolean;
  readonly scale: number;
}

export function framingFor({ frame, waters, is_real }: Chart, size: Size): Framing {
  const isCramped = fittingScale(waters, size) < COMFORTABLE;
  const liesAcross = size.height > size.width && waters.width > waters.height;
  const upright = isCramped && liesAcross && !is_real;
  const pane = upright ? { width: size.height, height: size.width } : size;
  const fitting = fittingScale(waters, pane);
  if (fitting >= (upright ? COMFORTABLE : SMALLEST)) {
    // A real sea's waters take in its ports already.
    if (is_real) return { upright, whole: true, scale: Math.min(fitting, LARGEST) };
    const shores = { ...waters, width: waters.width + SHORES, height: waters.height + SHORES };
    const withCoasts = Math.max(fittingScale(frame, pane), fittingScale(shores, pane));
    const scale = Math.min(fitting, clamp(withCoasts, COMFORTABLE, LARGEST));
    return { upright, whole: true, scale };
  }
  const across = Math.min(size.width, size.height) / Math.min(waters.width, waters.height);
  // If its whole breadth cannot show anyway, the chart may as well be easy to read.
  const least = across < SMALLEST ? COMFORTABLE : SMALLEST;
  const along = Math.max(size.width, size.height) / SIX_EACH_WAY;
  return {
    upright,
    whole: false,
    scale: clamp(Math.min(across, along), least, LARGEST_FOLLOWING),
  };
}
