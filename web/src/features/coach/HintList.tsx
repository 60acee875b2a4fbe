import { capitalised, type Schemas } from "../../shell";
import { fullWorth } from "./figures";
import "./coach.css";

interface HintListProps {
  hints: Schemas["Hints"];
  chosen: number;
  onChoose: (index: number) => void;
  /** The hint under the pointer or the keyboard's focus, to be shown meanwhile. */
  onPoint: (index: number | null) => void;
}

export function HintList({ hints, chosen, onChoose, onPoint }: HintListProps) {
  return (
    <ol class="coach-list" aria-label="The best moves">
      {hints.best.map((hint, index) => (
        <li key={hint.move}>
          <button
            type="button"
            class="coach-card"
            aria-pressed={index === chosen}
            onClick={() => onChoose(index)}
            onPointerEnter={() => onPoint(index)}
            onPointerLeave={() => onPoint(null)}
            onFocus={() => onPoint(index)}
            onBlur={() => onPoint(null)}
          >
            <span class="coach-card-head">
              <strong>{capitalised(hint.name)}</strong>
              <span class="coach-figure">{fullWorth(hint)}</span>
            </span>
            <span class="muted">
              {capitalised(hint.reason)}.{hint.next && ` Then ${hint.next.name}.`}
            </span>
            <span>{hint.why}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
