/** Which arrangement suits the room that the table has. layout.css draws each. */

import { QUILT_BOX } from "../pieces/Quilt";

export interface Layout {
  /**
   * `wide`: a column on each side of the quilt. `panel`: one column beside it. `slim`: room beside
   * it for the hand and market alone. `low`: a phone on its side. The others are upright.
   */
  readonly name: "wide" | "panel" | "slim" | "low" | "tablet" | "phone";
  /** Whether all but the quilt is cut down to its least. */
  readonly cramped?: boolean;
  /** Whether the goals have no room for cards. Their tiles on the quilt tell the same. */
  readonly short?: boolean;
  /** How much larger than usual everything is drawn, on a large screen. */
  readonly scale?: number;
  /** The quilt's width in rem, where the columns beside it take what it leaves. */
  readonly quilt?: number;
}

const ASPECT = QUILT_BOX.width / QUILT_BOX.height;
/** The quilt's least share of the table's height: with the bar, three quarters of the window. */
const SHARE = 0.81;

// In em, each with its gaps.
const STATUS = 4.5;
const ONE_COLUMN = 22.25;
const TWO_COLUMNS = 33;

/** `width` and `height` are in rem, so that larger text gets the layout of a smaller screen. */
export function layoutFor(width: number, height: number): Layout {
  if (width >= 44 && height >= 30 && width > height) {
    const scale = Math.max(1, Math.min(height / 48, width / 85));
    const tallest = (height - STATUS * scale) * ASPECT;
    if (width - tallest >= TWO_COLUMNS * scale) return { name: "wide", scale, quilt: tallest };
    const quilt = Math.min(tallest, width - ONE_COLUMN * scale);
    if (quilt >= SHARE * height * ASPECT) {
      return { name: "panel", scale, quilt, short: height < 44 };
    }
    return { name: "slim", cramped: true, short: true };
  }
  if (width >= 34 && width > height * 1.2) return { name: "low", cramped: true, short: true };
  if (width >= 44 && height >= 56) return { name: "tablet" };
  return { name: "phone", short: height < 47, cramped: height < 41 };
}

/** What has room to lie on the table, and the shape of the cats' cards. */
export function partsFor({ name, short }: Layout, game: { alone: boolean; scenario: boolean }) {
  const columns = name === "wide" || name === "panel";
  const spare = columns && game.alone;
  const broad = name === "wide" || name === "tablet" || (spare && !game.scenario);
  return {
    miniatures: (columns || name === "tablet") && !game.alone,
    conditions: spare && game.scenario,
    goals: spare || !short,
    cats: broad ? "broad" : columns || !short ? "tall" : "squat",
  };
}
