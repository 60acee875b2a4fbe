import { useState } from "preact/hooks";
import { type Draft, type Spot, spotNamed } from "../../games/becalmed";
import { Button, classes, counted, errorText } from "../../shell";
import type { Verdict } from "./requests";

function summary({ errors, toDo: [next], valid, failure }: Verdict): string {
  if (failure) return errorText(failure);
  if (errors.length) return `${counted(errors.length, "error")}.`;
  if (next) return `Next, ${next.cause}.`;
  return valid ? "Ready to race." : "";
}

interface StatusProps {
  draft: Draft;
  verdict: Verdict;
  onShow: (spot: Spot) => void;
}

/** How the draft stands, with its errors numbered as they are on the chart. */
export function Status({ draft, verdict, onShow }: StatusProps) {
  const [open, setOpen] = useState(true);
  const { errors, valid } = verdict;
  const wrong = errors.length > 0;
  return (
    <section class={classes("notice", wrong && "bad", valid && "good")} aria-label="Checks">
      <div class="designer-status">
        <p role="status">
          {counted(draft.spots.length, "spot")}. {summary(verdict)}
        </p>
        {wrong && (
          <Button aria-expanded={open} onClick={() => setOpen(!open)}>
            {open ? "Close list" : "Open list"}
          </Button>
        )}
      </div>
      {wrong && open && (
        <ol class="designer-errors" aria-label="Errors">
          {errors.map(({ spot: name, cause }, index) => {
            const spot = spotNamed(draft, name);
            return (
              <li key={cause}>
                <span class="designer-number">{index + 1}</span>
                <span>{errorText(cause)}</span>
                {spot && (
                  <Button kind="quiet" aria-label={`Show ${name}`} onClick={() => onShow(spot)}>
                    Show
                  </Button>
                )}
              </li>
            );
          })}
        </ol>
      )}
    </section>
  );
}
