import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type RaceProps, ROLL, STAY } from "../types";
import { movesForFace } from "./real-die";

type Root = RefObject<HTMLElement | null>;

/** Whether the keyboard is on the table, rather than in a sheet, the chat or the bar. */
function hasKeyboard(root: Root): boolean {
  const focused = document.activeElement;
  return (
    focused === document.body || focused?.tagName === "MAIN" || !!root.current?.contains(focused)
  );
}

/** Buttons come and go with each move, so put the focus on the first of the new ones. */
export function useFocusOnTurn(root: Root, { moves, ply }: RaceProps): void {
  const ours = moves.length > 0;
  const arrivedAt = useRef(ply).current;
  useLayoutEffect(() => {
    if (!ours || ply === arrivedAt || !hasKeyboard(root)) return;
    const first = (selector: string) => root.current?.querySelector<HTMLElement>(selector);
    (first(".race-sail") ?? first("[data-move]"))?.focus({ preventScroll: true });
  }, [root, ours, ply]);
}

function movesForKey(table: RaceProps, key: string): string[] | null {
  const isDigit = /^\d$/.test(key);
  const named = { r: ROLL, s: STAY }[key.toLowerCase()];
  const move = isDigit ? table.view.sails[Number(key) - 1]?.move : named;
  if (move && table.moves.includes(move)) return [move];
  return isDigit && table.view.sails.length === 0 ? movesForFace(table, Number(key)) : null;
}

/** R rolls, S stays, and a digit takes that destination or enters that roll of a real die. */
export function useShortcuts(root: Root, table: RaceProps): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      const moves = hasKeyboard(root) ? movesForKey(table, event.key) : null;
      if (moves) table.play(...moves);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [root, table]);
}
