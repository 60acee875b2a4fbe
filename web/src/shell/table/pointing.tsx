/** Words say what was done, and the board shows where: a line lights the space that it tells of. */

import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

export interface Place {
  readonly seat: number | null;
  /** A space, as the game names it. */
  readonly place: string | null;
}

const hovered = signal<Place | null>(null);
/** It outlasts its line, since on a phone the tap puts the sheet away to show the board. */
const tapped = signal<Place | null>(null);

/** The space for the board to light. */
export const pointed = computed(() => hovered.value ?? tapped.value);

function forgetTap(): void {
  tapped.value = null;
}

/** A tapped space stays lit until anything else is done, or the game moves on. */
export function useTapsForgotten(ply: number): void {
  useEffect(() => {
    const events = ["click", "keydown"];
    for (const event of events) addEventListener(event, forgetTap, true);
    return () => {
      for (const event of events) removeEventListener(event, forgetTap, true);
      forgetTap();
    };
  }, [ply]);
}

interface PointingProps {
  at: Place;
  class: string;
  tabIndex?: number;
  onClick: () => void;
  children: ComponentChildren;
}

export function Pointing({ at, onClick, ...button }: PointingProps) {
  const own = useRef<Place | null>(null);
  const light = () => {
    own.current = hovered.value = at.place ? at : null;
  };
  const dim = () => {
    if (hovered.peek() === own.current) hovered.value = null;
  };
  useEffect(() => dim, []);
  return (
    <button
      {...button}
      type="button"
      onPointerEnter={light}
      onPointerLeave={dim}
      onFocus={light}
      onBlur={dim}
      onClick={() => {
        dim();
        tapped.value = at.place ? at : null;
        onClick();
      }}
    />
  );
}
