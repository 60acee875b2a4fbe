import { Icon, type PanelProps } from "../../shell";

export default function LadderPanel({ outcome, practice }: PanelProps) {
  return (
    <div class="row">
      <a class="button" href="/ladder">
        <Icon name="ladder" />
        The ladder
      </a>
      {outcome === "passed" && practice && (
        <span class="muted">Practice does not count on the ladder.</span>
      )}
    </div>
  );
}
