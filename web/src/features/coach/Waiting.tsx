import { Failure, useRetry } from "../../shell";
import { reviewOf, startReview } from "./reviews";
import "./coach.css";

/** A review that is not ready: under way, or refused. */
export function Waiting({ table }: { table: string }) {
  const progress = reviewOf(table);
  const start = () => startReview(table);
  useRetry(progress?.error, start);
  if (progress?.error) return <Failure error={progress.error} retry={start} />;
  return (
    <label class="coach-progress">
      {progress?.done ? "Reviewing…" : "The coach is warming up…"}
      <progress value={progress?.done} max={progress?.due} />
    </label>
  );
}
