import { Icon, openOnArrival, type PanelProps } from "../../shell";
import { startReview } from "./reviews";

export default function ReviewLink(props: PanelProps) {
  const start = () => {
    startReview(props);
    openOnArrival("review");
  };
  return (
    <a class="button" href={`/t/${props.table}/replay`} onClick={start}>
      <Icon name="chart" />
      Review
    </a>
  );
}
