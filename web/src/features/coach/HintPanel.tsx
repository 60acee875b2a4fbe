import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import {
  announce,
  api,
  ask,
  Button,
  isStale,
  type PanelProps,
  type Schemas,
  Switch,
  showError,
  stored,
} from "../../shell";
import { HintList } from "./HintList";
import { hintMarks } from "./marks";

/** Outside the panel, which on a phone is put away to look at the board. */
const latest = signal<{ at: string; hints: Schemas["Hints"]; chosen: number } | null>(null);
const shaded = stored("shade-worths", false);

export default function HintPanel({ table, ply, moves, mark, close }: PanelProps) {
  const [asking, setAsking] = useState(false);
  const at = `${table} ${ply}`;
  const given = latest.value?.at === at ? latest.value : null;

  useEffect(() => {
    if (given) mark(hintMarks(given.hints, given.chosen, shaded.value));
  }, [given, shaded.value, mark]);

  // Not spoken on arrival, since by then the device may be in other hands.
  const unheard = useRef(false);
  useEffect(() => {
    const best = given?.hints.best[0];
    if (best && unheard.current) announce(`Best: ${best.name}. It ${best.reason}.`);
    unheard.current = !given;
  }, [given]);

  const request = async () => {
    if (asking) return;
    setAsking(true);
    try {
      const params = { path: { table_id: table }, query: { ply } };
      const hints = await ask(api.POST("/ui/tables/{table_id}/hint", { params }));
      latest.value = { at, hints, chosen: 0 };
    } catch (error) {
      if (!isStale(error)) showError(error); // the player moved without waiting for it
    }
    setAsking(false);
  };

  if (!given) {
    return (
      <div class="stack coach">
        <Button icon="bulb" disabled={moves.length < 2} onClick={request}>
          {asking ? "The coach is thinking…" : "Ask for a hint"}
        </Button>
        {moves.length < 2 && <p class="muted small">Hints come when you have a choice to make.</p>}
      </div>
    );
  }
  const choose = (chosen: number) => {
    latest.value = { ...given, chosen };
    mark(hintMarks(given.hints, chosen, shaded.value));
    close();
  };
  return (
    <div class="stack coach">
      <HintList
        hints={given.hints}
        chosen={given.chosen}
        onChoose={choose}
        onPoint={(index) =>
          mark(hintMarks(given.hints, index ?? latest.peek()?.chosen ?? 0, shaded.value))
        }
      />
      <Switch
        label="Show what every move is worth"
        checked={shaded.value}
        onChange={(checked) => {
          shaded.value = checked;
        }}
      />
    </div>
  );
}
