/** How patches, buttons and cats come onto a quilt. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { cellNamed } from "../catalogue";
import { At } from "./art";
import "./arrivals.css";

const STITCHES = 18;
const SEAM = "M-42-24.3 0-48.5 42-24.3V24.3L0 48.5-42 24.3Z";
const HEART = "M0 9C-20-4-7-18 0-7 7-18 20-4 0 9Z";
const HEARTS = [-38, 4, 42];

interface ArrivalProps {
  kind: "patch" | "button" | "cat" | "scrap";
  /** What the table finds it by, to say where it comes from. */
  name?: string;
  fresh?: boolean;
  children: ComponentChildren;
}

/** Animates a piece that is new to the page, but not the older one that a lifted pin leaves last. */
export function Arrival({ kind, name = kind, fresh, children }: ArrivalProps) {
  const [arrives] = useState(fresh);
  if (!arrives) return <g>{children}</g>;
  return (
    <>
      {kind === "button" && <circle class="calico-sparkle" r={30} pathLength={10} fill="none" />}
      <g class={`calico-${kind}-arrives`} data-arrives={fresh ? name : undefined}>
        {children}
      </g>
      {kind === "cat" &&
        HEARTS.map((x, at) => (
          <At key={x} x={x} y={-45}>
            <path class="calico-heart" d={HEART} opacity={0} style={{ "--nth": at }} />
          </At>
        ))}
    </>
  );
}

interface StitchingProps {
  cell: string;
  fresh: boolean;
  held?: boolean;
}

/** A thread that runs once round a new patch, when it is no longer only pinned. */
export function Stitching({ cell, fresh, held }: StitchingProps) {
  const [arrives] = useState(fresh);
  const [done, setDone] = useState(false);
  if (!arrives || done || (fresh && held)) return null;
  const { x, y } = cellNamed(cell);
  return (
    <At x={x} y={y}>
      <g
        class="calico-stitching"
        fill="none"
        onAnimationEnd={({ target, currentTarget }) => target === currentTarget && setDone(true)}
      >
        {Array.from({ length: STITCHES }, (_, at) => (
          <path key={at} d={SEAM} pathLength={STITCHES} style={{ "--nth": at }} />
        ))}
      </g>
    </At>
  );
}
