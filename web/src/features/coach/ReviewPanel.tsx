import { useEffect, useState } from "preact/hooks";
import { Choice, classes, type PanelProps } from "../../shell";
import { isWithheld, reveal } from "./answers";
import { Finding } from "./Finding";
import { scaleOf } from "./figures";
import { Graph } from "./Graph";
import { findingsOf, type Review, reviewOf, startReview } from "./reviews";
import { Waiting } from "./Waiting";

export default function ReviewPanel(props: PanelProps) {
  const review = findingsOf(props);
  useEffect(() => {
    if (props.finished && !reviewOf(props)) startReview(props);
  }, [props.table]);
  if (review) return <Findings {...props} review={review} />;
  return (
    <div class={classes("stack coach", reviewOf(props) && "coach-review")}>
      <p class="muted small">
        The coach grades each decision, and tells your luck from your skill.
        {!props.finished && " While the game is on, that counts as a hint."}
      </p>
      <Waiting game={props} />
    </div>
  );
}

function Findings({ review, ...props }: PanelProps & { review: Review }) {
  const { table, seats, options, ply, seek, close } = props;
  const own = seats.filter(({ mine }) => mine);
  const [seat, setSeat] = useState(own[0]?.index ?? 0);
  const [account, progress] = [review.accounts[seat], reviewOf(props)];
  if (!account || !progress) return null;
  const whole = progress.review !== null;
  const costliest = account.costliest.flatMap((at) => review.decisions.filter((d) => d.ply === at));
  const title = costliest.length ? "The costliest decisions" : "No decision cost anything";
  const mayRetry = props.finished || seats[seat]?.mine;
  const show = (at: number) => {
    if (isWithheld(props, at)) reveal(table);
    seek(at);
    close();
  };

  return (
    <div class="stack coach coach-review">
      {seats.length > 1 && (
        <Choice
          label="Whose game"
          value={seat}
          options={seats.map(({ index, name }) => [index, <bdi key={index}>{name}</bdi>])}
          onChange={setSeat}
        />
      )}
      <Graph
        {...{ review, seats, seat, ply }}
        plies={progress.due}
        scale={scaleOf(review.unit, options)}
        onSeek={show}
      />
      <div class="coach-summary">{whole ? <p>{account.summary}</p> : <Waiting game={props} />}</div>
      <h3>{whole ? title : `${title} so far`}</h3>
      <ol class="coach-list">
        {costliest.map((decision) => (
          <Finding
            key={decision.ply}
            decision={decision}
            unit={review.unit}
            shown={decision.ply === ply && !isWithheld(props, ply)}
            onRetry={mayRetry ? () => props.open("try-again", decision.ply) : undefined}
            onShow={() => show(decision.ply)}
          />
        ))}
      </ol>
    </div>
  );
}
