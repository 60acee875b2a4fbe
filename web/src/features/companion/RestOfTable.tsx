import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, counted, Sheet } from "../../shell";
import { PlayerCount } from "./GameControls";
import { game } from "./game";
import { PatchKeys } from "./Keypad";
import { copiesIn, noteSeen, seenBy } from "./seen";

/** What the coach is told besides the position: how many play, and the patches seen elsewhere. */
export function RestOfTable({ seat, children }: { seat: number; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const seen = seenBy(seat);
  const others = seen.length === 1 ? "1 other patch" : `${seen.length || "no"} other patches`;
  return (
    <>
      {/* Advice waits for the sheet to close, or each tap would ask for it afresh. */}
      {!open && children}
      <Button kind="quiet" icon="people" onClick={() => setOpen(true)}>
        {counted(game.value.count, "player")}, {others} seen
      </Button>
      {open && (
        <Sheet
          title="The rest of the table"
          onClose={close}
          actions={
            <Button kind="primary" onClick={close}>
              Done
            </Button>
          }
        >
          <div class="stack">
            <PlayerCount />
            <p class="muted small">
              Tap each patch that you can see elsewhere, once for each copy. Quilts entered under
              Score are counted already.
            </p>
            <PatchKeys
              count={(patch) => copiesIn(seen, patch)}
              onPick={(patch) => noteSeen(seat, patch)}
            />
          </div>
        </Sheet>
      )}
    </>
  );
}
