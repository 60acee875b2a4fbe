import type { ComponentChildren } from "preact";
import { classes, IconButton } from "../../../shell";
import type { Point } from "../types";
import { type Camera, isShallow } from "./camera";
import { type Touches, useGestures } from "./gestures";
import "./viewport.css";

const ZOOM_STEP = 1.4;
const PAN_PIXELS = 80;

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface ViewportProps extends Touches {
  camera: Camera;
  label: string;
  /** Sees keys first, and keeps one by preventing its default. */
  onKeyDown?: (event: KeyboardEvent) => void;
  /** A button to go with those that zoom. */
  extra: ComponentChildren;
  /** In chart units. */
  children: ComponentChildren;
}

/** A window on a chart, which pans and zooms by pointer, wheel, buttons and keys. */
export function Viewport({ camera, label, onKeyDown, extra, children, ...touches }: ViewportProps) {
  const origin = camera.toWindow({ x: 0, y: 0 });
  // A painted layer that is moved by part of a pixel blurs.
  const [left, top] = [origin.x, origin.y].map(Math.round);

  function onKey(event: KeyboardEvent) {
    onKeyDown?.(event);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) camera.pan({ x: -arrow.x * PAN_PIXELS, y: -arrow.y * PAN_PIXELS });
    else if (event.key === "+" || event.key === "=") camera.zoom(ZOOM_STEP);
    else if (event.key === "-") camera.zoom(1 / ZOOM_STEP);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <>
      <div
        class="chart-viewport"
        role="application"
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys work the chart
        tabIndex={0}
        onKeyDown={onKey}
        {...useGestures(camera, touches)}
      >
        <svg class={classes("sea-chart", camera.gliding && "gliding")} aria-hidden="true">
          <g class="chart-pan" style={{ transform: `translate(${left}px, ${top}px)` }}>
            <g style={{ transform: `scale(${camera.scale})` }}>{children}</g>
          </g>
        </svg>
      </div>
      <div class={classes("chart-viewport-buttons", isShallow(camera.size) && "stacked")}>
        <IconButton icon="plus" label="Zoom in" onClick={() => camera.zoom(ZOOM_STEP)} />
        <IconButton icon="minus" label="Zoom out" onClick={() => camera.zoom(1 / ZOOM_STEP)} />
        {extra}
      </div>
    </>
  );
}
