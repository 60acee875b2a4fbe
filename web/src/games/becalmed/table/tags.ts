/** Labels beside the lit spots, kept off each other and off the spots. All in pixels. */

import type { Size } from "../chart/geometry";
import type { Point, Rect } from "../types";

export const TAG_HEIGHT = 21;
const LETTER_WIDTH = 7.4;
const PADDING = 14;
/** A tag laps its ring by this much, so that it plainly belongs to it. */
const LAP = 3;
const SIDES: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: -1, y: 0 },
];

export interface Ring extends Point {
  readonly radius: number;
}

export const tagWidth = (text: string) => PADDING + LETTER_WIDTH * text.length;

const boxAt = ({ x, y }: Point, width: number, height: number): Rect => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

function overlap(a: Rect, b: Rect): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** Each ring with the middle of its tag, on whichever side the least is hidden. */
export function withTags<Labelled extends Ring & { text: string }>(
  rings: readonly Labelled[],
  yachts: readonly Ring[],
  middle: Point,
  size: Size,
): (Labelled & { tag: Point })[] {
  const taken = [...rings, ...yachts].map((ring) => {
    const side = 2 * (ring.radius - LAP);
    return boxAt(ring, side, side);
  });
  return rings.map((ring) => {
    const width = tagWidth(ring.text);
    const hidden = (at: Point) => {
      const box = boxAt(at, width, TAG_HEIGHT);
      const cutOff = width * TAG_HEIGHT - overlap(box, boxAt(middle, size.width, size.height));
      return Math.round(taken.reduce((sum, other) => sum + overlap(box, other), cutOff));
    };
    const tag = SIDES.map((side) => ({
      x: ring.x + side.x * (ring.radius - LAP + width / 2),
      y: ring.y + side.y * (ring.radius - LAP + TAG_HEIGHT / 2),
    })).reduce((best, at) => (hidden(at) < hidden(best) ? at : best));
    taken.push(boxAt(tag, width, TAG_HEIGHT));
    return { ...ring, tag };
  });
}
