/** A turn in the making: the patch chosen, and the space where it is pinned until the take. */

import { useLayoutEffect, useState } from "preact/hooks";
import { announce, sound, type TableProps } from "../../../shell";
import { openSpaces, type Preview, type View } from "../catalogue";
import { heldMove } from "../learn/signals";
import { placing, readMove, taking } from "../moves";
import { outcome, spoken } from "../words";

export interface Turn {
  /** Which patch of the hand is chosen. There always is one, while a patch can be placed. */
  readonly chosen: number | null;
  readonly patch: string | null;
  readonly space: string | null;
  readonly held: string | null;
  /** Whether this is the quilt's last patch, after which nobody takes. */
  readonly last: boolean;
  readonly canTake: boolean;
  /** Whether the market was tried too early. */
  readonly hasty: boolean;
  readonly choose: (index: number) => void;
  readonly pin: (cell: string) => void;
  readonly lift: () => void;
  readonly take: (slot: number) => void;
  readonly confirm: () => void;
}

export function soundPrizes(preview: Pick<Preview, "points" | "tokens"> | undefined): void {
  if (!preview?.points) return;
  sound(preview.tokens.some((token) => token.kind === "cat") ? "cat" : "reward", 160);
}

const FRESH = { index: 0, space: null as string | null, hasty: false };

export function useTurn({ view, ply, seat, moves, marks, play, hold }: TableProps<View>): Turn {
  const [stored, store] = useState({ ply, ...FRESH });
  const { index, space, hasty } = stored.ply === ply ? stored : FRESH;
  const update = (change: Partial<typeof FRESH>) =>
    store({ ply, index, space, hasty: false, ...change });

  const me = seat === null ? undefined : view.players[seat];
  const patch = (moves.length > 0 && view.phase === "place" && me?.hand[index]) || null;
  const held = patch && space && placing(patch, space);
  const last = me !== undefined && openSpaces(me.quilt).length === 1;
  const canTake = held ? !last && !hold : moves.includes(taking(0));

  useLayoutEffect(() => {
    heldMove.value = held;
    hold?.(held);
  }, [held]);

  // A suggested placement brings its patch to hand, so that a tap on its space plays it.
  // A pinned patch gives way to a hint, which the player chose, but not to the guide.
  const suggested = marks.find((mark) => mark.tone === "best");
  useLayoutEffect(() => {
    const move = readMove(suggested?.move ?? null);
    const at = move.verb === "place" ? (me?.hand.indexOf(move.patch) ?? -1) : -1;
    const overruled = suggested?.rank && held !== suggested.move;
    if (at >= 0 && (!space || overruled)) update({ index: at, space: null });
  }, [suggested, ply]);

  function tell(chosen: string | null | undefined, cell: string | null) {
    if (!me || !chosen) return;
    if (!cell) {
      sound("tap");
      announce(`${spoken(chosen)} chosen.`);
      return;
    }
    const preview = view.previews[placing(chosen, cell)];
    sound("place");
    soundPrizes(preview);
    const next = hold ? "" : last ? "Confirm to finish." : "Take a patch to confirm.";
    announce(`${spoken(chosen)} pinned on ${cell}. ${outcome(me.quilt, preview)} ${next}`);
  }

  function lift() {
    if (held) announce("Patch lifted.");
    update({ space: null });
  }

  return {
    chosen: patch ? index : null,
    patch,
    space: held ? space : null,
    held,
    last,
    canTake,
    hasty,
    lift,
    choose(at) {
      if (!patch) return;
      if (at === index) return lift();
      update({ index: at });
      tell(me?.hand[at], space);
    },
    pin(cell) {
      if (cell === space) return lift();
      update({ space: cell });
      tell(patch, cell);
    },
    take(slot) {
      if (canTake) play(...(held ? [held] : []), taking(slot));
      else if (patch && !held) {
        update({ hasty: true });
        announce("First choose a space for your patch.");
      }
    },
    confirm() {
      if (held && last) play(held);
    },
  };
}
