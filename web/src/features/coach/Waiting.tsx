import { Button, Failure, type PanelContext, useRetry } from "../../shell";
import { reviewOf, startReview } from "./reviews";
import "./coach.css";

/** A review that is not ready: not asked for, under way, or refused. */
export function Waiting({ game }: { game: PanelContext }) {
  const progress = reviewOf(game);
  const start = () => startReview(game);
  useRetry(progress?.error, start);
  if (!progress) {
    return (
      <Button icon="chart" onClick={start}>
        {game.finished ? "Review this game" : "Review so far, as a hint"}
      </Button>
    );
  }
  if (progress.error) return <Failure error={progress.error} retry={start} />;
  return (
    <label class="coach-progress">
      {progress.done ? "Reviewing…" : "The coach is warming up…"}
      <progress value={progress.done} max={progress.due} />
    </label>
  );
}
