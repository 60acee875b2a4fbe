/** Taps, drags and pinches, from a mouse, a pen or fingers. */

import { useRef } from "preact/hooks";
import type { Point } from "../types";
import type { Camera } from "./camera";
import { distance } from "./geometry";

const TAP_SLOP_PIXELS = 7;
const WHEEL_PIXELS_TO_DOUBLE = 400;
const WHEEL_LINE_PIXELS = 30;

/** Carries something that has been picked up to a point of the chart. */
export type Drag = (to: Point) => void;

export interface Touches {
  readonly onTap?: (at: Point) => void;
  readonly onHover?: (at: Point | null) => void;
  /** What a drag from here picks up. With nothing, it pans the chart. */
  readonly grab?: (at: Point) => Drag | undefined;
}

interface Gesture {
  readonly pointers: Map<number, Point>;
  readonly origin: Point;
  tapping: boolean;
  drag?: Drag;
}

type On<Kind> = Kind & { currentTarget: Element };

function pixelOf(event: On<MouseEvent>): Point {
  const box = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - box.left, y: event.clientY - box.top };
}

export function useGestures(camera: Camera, { onTap, onHover, grab }: Touches) {
  const current = useRef<Gesture | null>(null);

  function onPointerDown(event: On<PointerEvent>) {
    if (event.button !== 0) return;
    const pixel = pixelOf(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    if (current.current) current.current.tapping = false;
    current.current ??= { pointers: new Map(), origin: pixel, tapping: true };
    current.current.pointers.set(event.pointerId, pixel);
  }

  function onPointerMove(event: On<PointerEvent>) {
    const pixel = pixelOf(event);
    const gesture = current.current;
    const last = gesture?.pointers.get(event.pointerId);
    if (!gesture || !last) return onHover?.(camera.toChart(pixel));
    if (gesture.tapping) {
      if (distance(pixel, gesture.origin) < TAP_SLOP_PIXELS) return;
      gesture.tapping = false;
      gesture.drag = grab?.(camera.toChart(gesture.origin));
    }
    const [, other] = [...gesture.pointers].find(([id]) => id !== event.pointerId) ?? [];
    gesture.pointers.set(event.pointerId, pixel);
    if (other) {
      camera.zoom(Math.max(1, distance(pixel, other)) / Math.max(1, distance(last, other)), other);
    } else if (gesture.drag) {
      gesture.drag(camera.toChart(pixel));
    } else {
      camera.pan({ x: pixel.x - last.x, y: pixel.y - last.y });
    }
  }

  function release(event: On<PointerEvent>) {
    const gesture = current.current;
    if (!gesture?.pointers.delete(event.pointerId) || gesture.pointers.size > 0) return;
    current.current = null;
    if (gesture.tapping && event.type === "pointerup") onTap?.(camera.toChart(gesture.origin));
  }

  function onWheel(event: On<WheelEvent>) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? WHEEL_LINE_PIXELS : 1);
    camera.zoom(2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE), pixelOf(event));
  }

  return {
    onPointerDown,
    onPointerMove,
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave: () => onHover?.(null),
    onWheel,
  };
}
