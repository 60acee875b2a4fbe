import type { Chart, Point, Rect } from "../types";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

export const centreOf = (frame: Rect): Point => ({
  x: frame.x + frame.width / 2,
  y: frame.y + frame.height / 2,
});

export function frameAround(points: readonly Point[], margin: number): Rect {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const x = Math.min(...xs) - margin;
  const y = Math.min(...ys) - margin;
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** The scale at which all of the frame just shows. */
export const fittingScale = (frame: Rect, size: Size) =>
  Math.min(size.width / frame.width, size.height / frame.height);

export function nearest<Item extends Point>(items: readonly Item[], to: Point, within: number) {
  const near = items.filter((item) => distance(item, to) <= within);
  return near.sort((a, b) => distance(a, to) - distance(b, to))[0];
}

export const pathThrough = (points: readonly Point[]) =>
  `M${points.map(({ x, y }) => `${x} ${y}`).join(" ")}`;

export const viewBox = ({ x, y, width, height }: Rect) => `${x} ${y} ${width} ${height}`;

/** The chart turned so that east is up. Its paths are left for `Sea` to turn. */
export function turnedUpright(chart: Chart): Chart {
  const turn = <Item extends Point>(item: Item): Item => ({ ...item, x: item.y, y: -item.x });
  const turnFrame = ({ x, y, width, height }: Rect): Rect => ({
    x: y,
    y: -x - width,
    width: height,
    height: width,
  });
  return {
    ...chart,
    // Without the room for a title, which would put the lanes off centre.
    frame: turnFrame({ ...chart.frame, y: chart.waters.y, height: chart.waters.height }),
    waters: turnFrame(chart.waters),
    sea: turnFrame(chart.sea),
    scenery: chart.scenery.map(turn),
    labels: [],
    spots: chart.spots.map(turn),
    die: turn(chart.die),
  };
}
