import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** When the focused button leaves the table, as Confirm does, focus moves on to the quilt. */
export function useKeptFocus(table: RefObject<HTMLElement | null>): void {
  const hadFocus = table.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!hadFocus || document.activeElement !== document.body) return;
    const cell = table.current?.querySelector<SVGElement>('[data-cell][tabindex="0"]');
    cell?.focus({ preventScroll: true });
  });
}
