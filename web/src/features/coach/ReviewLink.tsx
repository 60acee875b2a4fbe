import { Icon, type PanelProps } from "../../shell";
import { startReview } from "./reviews";

export default function ReviewLink({ table }: PanelProps) {
  return (
    <a class="button" href={`/t/${table}/replay`} onClick={() => startReview(table)}>
      <Icon name="chart" />
      Review
    </a>
  );
}
