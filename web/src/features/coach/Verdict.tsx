import { useEffect } from "preact/hooks";
import { Button, capitalised, type PanelProps } from "../../shell";
import { figure } from "./figures";
import { decisionMarks } from "./marks";
import { moveNames } from "./names";
import { type Decision, type Review, reviewOf, startReview } from "./reviews";
import { Waiting } from "./Waiting";

export function Grade({ unit, decision }: { unit: Review["unit"]; decision: Decision }) {
  const { grade, loss } = decision;
  return (
    <span class={`coach-grade ${grade}`}>
      {capitalised(grade)}
      {grade !== "best" && grade !== "forced" && ` −${figure(unit, loss)}`}
    </span>
  );
}

/** With the replay's board: what the coach makes of the move that comes next. */
export default function Verdict({ table, ply, seats, mark }: PanelProps) {
  const progress = reviewOf(table);
  const review = progress?.review;
  const decision = review?.decisions.find((each) => each.ply === ply);
  const better = decision?.grade === "best" ? null : decision?.better;
  useEffect(() => mark(decision && better ? decisionMarks(decision) : []), [decision, mark]);

  return (
    <div class="coach-verdict">
      {!progress && (
        <Button icon="chart" onClick={() => startReview(table)}>
          Review this game
        </Button>
      )}
      {progress && !review && <Waiting table={table} />}
      {review && !decision && <p class="muted">Step through the game to see each move graded.</p>}
      {review && decision && (
        <>
          <Grade unit={review.unit} decision={decision} />
          <p>
            <bdi>{seats[decision.seat]?.name}</bdi>: {moveNames(decision, Boolean(better)).played}.{" "}
            {better ? <strong>Better: {better.name}.</strong> : null}
          </p>
        </>
      )}
    </div>
  );
}
