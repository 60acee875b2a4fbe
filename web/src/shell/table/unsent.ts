import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Takes back what the player has chosen on the board and not yet sent, if there is anything. */
export const liftUnsent = signal<(() => void) | null>(null);

/** For a game's table: while it gives a `lift`, Undo calls that and leaves the game alone. */
export function useUnsent(lift: (() => void) | null): void {
  const latest = useRef(lift);
  latest.current = lift;
  useLayoutEffect(() => {
    if (!lift) return;
    liftUnsent.value = () => latest.current?.();
    return () => {
      liftUnsent.value = null;
    };
  }, [lift !== null]);
}
