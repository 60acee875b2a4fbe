/** Which part of a chart is in the window. */

import { useState } from "preact/hooks";
import type { Point, Rect } from "../types";
import { centreOf, clamp, fittingScale, type Size } from "./geometry";

const CLOSEST = 3;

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
  /** Go to this, unless it is in the window already, zooming out if need be. */
  readonly reveal: (frame: Rect) => void;
}

function within(bounds: Rect, size: Size, shot: Shot): Shot {
  const scale = clamp(shot.scale, Math.min(1, fittingScale(bounds, size)), CLOSEST);
  const middle = centreOf(bounds);
  const slackX = Math.max(0, bounds.width - size.width / scale) / 2;
  const slackY = Math.max(0, bounds.height - size.height / scale) / 2;
  return {
    x: clamp(shot.x, middle.x - slackX, middle.x + slackX),
    y: clamp(shot.y, middle.y - slackY, middle.y + slackY),
    scale,
  };
}

function shows(shot: Shot, size: Size, frame: Rect): boolean {
  const middle = centreOf(frame);
  return (
    (Math.abs(middle.x - shot.x) * 2 + frame.width) * shot.scale <= size.width &&
    (Math.abs(middle.y - shot.y) * 2 + frame.height) * shot.scale <= size.height
  );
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
    reveal: (frame) =>
      change((from, chosen) => {
        const scale = Math.min(chosen, fittingScale(frame, size));
        const stays = scale === from.scale && shows(from, size, frame);
        return { shot: stays ? from : { ...centreOf(frame), scale }, gliding: true };
      }),
  };
}
