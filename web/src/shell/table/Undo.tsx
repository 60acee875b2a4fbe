import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, ask, atTable } from "../api";
import { useAction } from "../hooks";
import { match, path } from "../router";
import { firstGames, guided, openTable } from "../tables";
import { spendTap } from "../taps";
import { toast } from "../ui/messages";
import { moveDraft } from "./Chat";
import { ConfirmCosts, costsOf } from "./ConfirmCosts";
import { hasActed, type Table } from "./frames";
import type { MenuItem } from "./Layout";
import type { Session } from "./session";
import { liftUnsent } from "./unsent";

/** After an Undo the game goes on at a new table. The guide and an unsent chat line go with it. */
export function followUndo({ id, game }: Table, next: string): void {
  for (const tables of [guided, firstGames]) {
    if (tables.peek()[game] === id) tables.value = { ...tables.peek(), [game]: next };
  }
  moveDraft(id, next);
  if (match("/t/:id", path.peek())?.id === id) openTable(next, { replace: true });
}

async function takeBack(table: Table): Promise<void> {
  const { id } = await ask(api.POST("/ui/tables/{table_id}/undo", atTable(table.id)));
  toast(table.real_dice ? "Roll taken back." : "Turn taken back.");
  followUndo(table, id);
}

interface Undo {
  /** None at a table that has no Undo. */
  readonly button: MenuItem | null;
  /** Open while the player is asked whether it is worth its cost. */
  readonly question: ComponentChildren;
}

/** Undo lifts what is not yet sent, or else takes back the caller's last act. */
export function useUndo(session: Session, table: Table): Undo {
  const [asking, setAsking] = useState(false);
  const act = useAction();
  const lift = liftUnsent.value;
  // A move that is on its way may have arrived or not, so it is unknown what would go.
  const possible = session.pending.value.length === 0 && hasActed(table, session.history.value);

  const undo = async () => {
    const warnings = await costsOf(table.id, "undo");
    if (warnings.length) setAsking(true);
    else await takeBack(table);
  };
  const press = () => {
    spendTap();
    if (lift) lift();
    else act(undo);
  };

  return {
    button: table.can_undo
      ? { title: "Undo", icon: "undo", disabled: !lift && !possible, act: press }
      : null,
    question: asking && (
      <ConfirmCosts
        table={table.id}
        of="undo"
        ply={table.ply}
        title={table.real_dice ? "Take back the roll?" : "Take back the turn?"}
        action="Take it back"
        onConfirm={() => takeBack(table)}
        onClose={() => setAsking(false)}
      />
    ),
  };
}
