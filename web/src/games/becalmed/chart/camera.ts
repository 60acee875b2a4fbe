/** Which part of a chart is in the window. */

import { useState } from "preact/hooks";
import type { Point, Rect } from "../types";
import { centreOf, clamp, distance, fittingScale, type Size } from "./geometry";

const CLOSEST = 3;
const BUTTONS_PIXELS = 50;
const SHALLOW_PIXELS = 400;

/** The chart's point in the middle of the window, and the pixels to a chart unit. */
export interface Shot extends Point {
  readonly scale: number;
}

export interface Camera extends Shot {
  readonly size: Size;
  /** Whether it is travelling by itself, rather than under a finger. */
  readonly gliding: boolean;
  readonly zoomed: boolean;
  readonly toWindow: (point: Point) => Point;
  readonly toChart: (pixel: Point) => Point;
  readonly pan: (pixels: Point) => void;
  readonly zoom: (factor: number, about?: Point) => void;
  readonly reset: () => void;
  /** Go to this, unless it is in sight already: zooming out if need be, and keeping to `stage`. */
  readonly reveal: (frame: Rect, stage?: Rect) => void;
}

/** The nearest shot, at the same scale, that shows nothing outside the area if it can help it. */
export function keptTo(area: Rect, size: Size, { x, y, scale }: Shot): Shot {
  const middle = centreOf(area);
  const slackX = Math.max(0, area.width - size.width / scale) / 2;
  const slackY = Math.max(0, area.height - size.height / scale) / 2;
  return {
    x: clamp(x, middle.x - slackX, middle.x + slackX),
    y: clamp(y, middle.y - slackY, middle.y + slackY),
    scale,
  };
}

function within(bounds: Rect, size: Size, shot: Shot): Shot {
  const scale = clamp(shot.scale, Math.min(1, fittingScale(bounds, size)), CLOSEST);
  return keptTo(bounds, size, { ...shot, scale });
}

/** Whether the zoom buttons stand down the window's side, rather than along its foot. */
export const isShallow = ({ width, height }: Size) => height < Math.min(width, SHALLOW_PIXELS);

/** The part of the window that the buttons leave clear, in pixels from its middle. */
function clearOfButtons(size: Size): Rect {
  const [side, foot] = isShallow(size) ? [BUTTONS_PIXELS, 0] : [0, BUTTONS_PIXELS];
  const { width, height } = size;
  return { x: -width / 2, y: -height / 2, width: width - side, height: height - foot };
}

/** The nearest shot, at the same scale, that has the frame in the clear part of the window. */
function showing(frame: Rect, clear: Rect, { x, y, scale }: Shot): Shot {
  const [left, top] = [frame.x - clear.x / scale, frame.y - clear.y / scale];
  return {
    x: clamp(x, left + frame.width - clear.width / scale, left),
    y: clamp(y, top + frame.height - clear.height / scale, top),
    scale,
  };
}

interface CameraState {
  /** Null while the camera is where it opened. */
  readonly shot: Shot | null;
  /** The scale that the player has zoomed to, which `reveal` comes back to when it can. */
  readonly chosen: number | null;
  readonly gliding: boolean;
}

const UNTOUCHED: CameraState = { shot: null, chosen: null, gliding: false };

export function useCamera(size: Size, bounds: Rect, opening: Shot): Camera {
  const [state, setState] = useState(UNTOUCHED);
  const shot = within(bounds, size, state.shot ?? opening);
  // Several pointer events can come between two renders, so each change builds on the last.
  const change = (next: (from: Shot, chosen: number) => Partial<CameraState>) =>
    setState((last) => ({
      ...last,
      ...next(within(bounds, size, last.shot ?? opening), last.chosen ?? opening.scale),
    }));
  const fromMiddle = (pixel: Point) => ({
    x: pixel.x - size.width / 2,
    y: pixel.y - size.height / 2,
  });

  return {
    ...shot,
    size,
    gliding: state.gliding,
    zoomed: state.chosen !== null,
    toWindow: ({ x, y }) => ({
      x: (x - shot.x) * shot.scale + size.width / 2,
      y: (y - shot.y) * shot.scale + size.height / 2,
    }),
    toChart: (pixel) => {
      const { x, y } = fromMiddle(pixel);
      return { x: shot.x + x / shot.scale, y: shot.y + y / shot.scale };
    },
    pan: (by) =>
      change(({ x, y, scale }) => ({
        shot: { x: x - by.x / scale, y: y - by.y / scale, scale },
        gliding: false,
      })),
    zoom: (factor, about) =>
      change((from) => {
        const { scale } = within(bounds, size, { ...from, scale: from.scale * factor });
        const pivot = about ? fromMiddle(about) : { x: 0, y: 0 };
        const drift = 1 / from.scale - 1 / scale;
        const to = { x: from.x + pivot.x * drift, y: from.y + pivot.y * drift, scale };
        return { shot: to, chosen: scale, gliding: !about };
      }),
    reset: () => setState({ ...UNTOUCHED, gliding: true }),
    reveal: (frame, stage = bounds) =>
      change((from, chosen) => {
        const clear = clearOfButtons(size);
        const scale = Math.min(chosen, fittingScale(frame, clear));
        const stays = scale === from.scale && distance(showing(frame, clear, from), from) === 0;
        const centred = keptTo(stage, size, { ...centreOf(frame), scale });
        return { shot: stays ? from : showing(frame, clear, centred), gliding: true };
      }),
  };
}
