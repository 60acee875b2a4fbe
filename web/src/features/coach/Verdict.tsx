import { useEffect } from "preact/hooks";
import { capitalised, type PanelProps } from "../../shell";
import { figure } from "./figures";
import { decisionMarks } from "./marks";
import { type Decision, type Review, reviewOf } from "./reviews";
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

/** Above the replay's board: what the coach makes of the move that comes next. */
export default function Verdict({ table, ply, seats, mark }: PanelProps) {
  const review = reviewOf(table)?.review;
  const decision = review?.decisions.find((each) => each.ply === ply);
  const better = decision?.grade === "best" ? null : decision?.better;
  useEffect(() => mark(decision && better ? decisionMarks(decision) : []), [decision, mark]);

  return (
    <div class="coach-verdict">
      {!review && <Waiting table={table} />}
      {review && !decision && <p class="muted">Step through the game to see each move graded.</p>}
      {review && decision && (
        <>
          <Grade unit={review.unit} decision={decision} />
          <p>
            <bdi>{seats[decision.seat]?.name}</bdi>: {decision.played.name}.{" "}
            {better ? <strong>Better: {better.name}.</strong> : null}
          </p>
        </>
      )}
    </div>
  );
}
