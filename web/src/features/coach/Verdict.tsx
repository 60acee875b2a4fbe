import { useEffect } from "preact/hooks";
import { Button, capitalised, classes, type PanelProps } from "../../shell";
import { isWithheld, reveal } from "./answers";
import { lossText } from "./figures";
import { decisionMarks } from "./marks";
import { playedName } from "./names";
import { type Decision, findingsOf, type Review, reviewOf } from "./reviews";
import { Waiting } from "./Waiting";

export function Grade({ unit, decision }: { unit: Review["unit"]; decision: Decision }) {
  const { grade, loss } = decision;
  return (
    <span class={`coach-grade ${grade}`}>
      {capitalised(grade)}
      {grade !== "best" && grade !== "forced" && ` ${lossText(unit, loss)}`}
    </span>
  );
}

/** The moves of a set-up have names too long for the strip, and the board shows them. */
function Comparison({ turn, played, better, why }: Decision) {
  if (turn === 0) return <>the set-up. {why}</>;
  return (
    <>
      {played.name}. <strong>Better: {better?.name}.</strong> {why}
    </>
  );
}

/** With the replay's board: what the coach makes of the move that comes next. */
export default function Verdict(props: PanelProps) {
  const { table, ply, seats, mark } = props;
  const progress = reviewOf(props);
  const review = findingsOf(props);
  const decision = review?.decisions.find((each) => each.ply === ply);
  const withheld = isWithheld(props, ply);
  const better = withheld || decision?.grade === "best" ? null : decision?.better;
  // Each batch of a review brings the same decision anew.
  useEffect(() => mark(decision && better ? decisionMarks(decision) : []), [better?.move, mark]);

  return (
    <div class={classes("coach-verdict", !progress && "idle")}>
      {!progress?.review && !decision && <Waiting game={props} />}
      {progress?.review && !decision && (
        <p class="muted">Step through the game to see each move graded.</p>
      )}
      {review && decision && (
        <p>
          <Grade unit={review.unit} decision={decision} /> <bdi>{seats[decision.seat]?.name}</bdi>:{" "}
          {better ? <Comparison {...decision} /> : `${playedName(decision)}.`}
        </p>
      )}
      {withheld && (
        <Button icon="eye" onClick={() => reveal(table)}>
          Why?
        </Button>
      )}
    </div>
  );
}
