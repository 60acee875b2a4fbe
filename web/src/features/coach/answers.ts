/** A replay may open on a costly decision, whose answer would spoil Try again. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Whether the reader has gone to a move, or asked to be shown one, since the replay opened. */
export const sought = signal(false);

export function seekAnswer(): void {
  sought.value = true;
}

export function useSeekingNoted(ply: number): void {
  const opening = useRef(ply);
  useLayoutEffect(() => {
    if (ply !== opening.current) seekAnswer();
  }, [ply]);
  useLayoutEffect(
    () => () => {
      sought.value = false;
    },
    [],
  );
}
