import { Button, capitalised, Pointing, turnName } from "../../shell";
import type { Unit } from "./figures";
import { playedName } from "./names";
import type { Decision } from "./reviews";
import { Grade } from "./Verdict";

interface FindingProps {
  unit: Unit;
  decision: Decision;
  /** Whether the board shows it. Until then the answer is kept back, for Try again. */
  shown: boolean;
  onShow: () => void;
  onRetry?: () => void;
}

/** One of a review's costliest decisions. */
export function Finding({ unit, decision, shown, onShow, onRetry }: FindingProps) {
  const { turn, seat, played, better, why } = decision;
  return (
    <li class="coach-card" aria-current={shown}>
      <span class="coach-card-head">
        <strong>{turnName(turn)}</strong>
        <Grade unit={unit} decision={decision} />
      </span>
      <p class="muted">{capitalised(playedName(decision))}.</p>
      <div class="row">
        <Button icon="eye" onClick={onShow}>
          Show
        </Button>
        {onRetry && (
          <Button icon="again" onClick={onRetry}>
            Try again
          </Button>
        )}
      </div>
      {/* Below the buttons, so that nothing comes under the pointer and veils the board. */}
      {shown && better && (
        <>
          <Pointing at={{ seat, place: played.place }} class="coach-move" onClick={onShow}>
            <b>Played: {played.name}.</b> {capitalised(played.reason)}.
          </Pointing>
          <Pointing at={{ seat, place: better.place }} class="coach-move better" onClick={onShow}>
            <b>Better: {better.name}.</b> {capitalised(better.reason)}.
          </Pointing>
          <p>{why}</p>
        </>
      )}
    </li>
  );
}
