import { useEffect, useRef } from "preact/hooks";
import { capitalised, type Mark } from "../../shell";
import { decisionMarks, Grade } from "../coach";
import { costliest, type Verdict } from "./line";
import type { Variation } from "./variation";

const betterThan = ({ decision }: Verdict) => (decision.grade === "best" ? null : decision.better);

/** Both moves, or the one if nothing was better. */
export function verdictMarks(verdict: Verdict, label: string): Mark[] {
  if (!betterThan(verdict)) return [{ move: verdict.decision.move, tone: "best", label: "best" }];
  return decisionMarks(verdict.decision).map((mark) => ({
    ...mark,
    label: mark.tone === "best" ? "best" : label.toLowerCase(),
  }));
}

interface VerdictsProps {
  variation: Variation;
  labelOf: (verdict: Verdict) => string;
}

/** Each is a button that puts it on the board. A small screen spells out only the open one. */
export function Verdicts({ variation, labelOf }: VerdictsProps) {
  const { own, original, shown, show, pending } = variation;
  const verdicts = original ? [...own, original] : own;
  const open = shown ?? costliest(own);
  const opened = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // The button that made the move has gone.
    if (shown && document.activeElement === document.body) opened.current?.focus();
    opened.current?.scrollIntoView({ block: "nearest" });
  }, [open, shown]);
  return (
    <div class="analysis-verdicts" role="status" data-count={verdicts.length}>
      {verdicts.map((verdict, index) => {
        const { played, why } = verdict.decision;
        const [verb, ...rest] = played.name.split(" ");
        const better = betterThan(verdict);
        return (
          <button
            key={index}
            type="button"
            ref={verdict === open ? opened : undefined}
            data-open={verdict === open || undefined}
            aria-pressed={verdict === shown}
            onClick={() => pending || show(verdict)}
          >
            <span class="analysis-move">
              <Grade {...verdict} />{" "}
              <span class="analysis-name">
                <b>{labelOf(verdict)}:</b> {verb}{" "}
                <span class="analysis-rest">{rest.join(" ")}</span>
              </span>
            </span>{" "}
            <span class="analysis-why">
              {better ? (
                <>
                  {why} <b>Best: {better.name}.</b>
                </>
              ) : (
                `${capitalised(played.reason)}.`
              )}
            </span>
          </button>
        );
      })}
    </div>
  );
}
