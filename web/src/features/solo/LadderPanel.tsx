import { SCENARIOS } from "../../games/calico";
import { Button, Icon, type PanelProps, useAction } from "../../shell";
import { playScenario } from "./scenarios";

export default function LadderPanel({ options, outcome, practice }: PanelProps) {
  const act = useAction();
  const next = Number(options.scenario) + 1;
  const passed = outcome === "passed";
  return (
    <div class="row">
      {passed && !practice && SCENARIOS.includes(next) && (
        <Button kind="primary" icon="next" onClick={() => act(() => playScenario(next))}>
          On to scenario {next}
        </Button>
      )}
      <a class="button" href="/ladder">
        <Icon name="ladder" />
        The ladder
      </a>
      {passed && practice && <span class="muted">Practice does not count on the ladder.</span>}
    </div>
  );
}
