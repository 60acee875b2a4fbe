import { SCENARIOS } from "../../games/calico";
import { Button, type PanelProps, useAction } from "../../shell";
import { playScenario } from "./scenarios";

export default function NextScenario({ options }: PanelProps) {
  const act = useAction();
  const next = Number(options.scenario) + 1;
  if (!SCENARIOS.includes(next)) return null;
  return (
    <Button kind="primary" icon="next" onClick={() => act(() => playScenario(next))}>
      On to scenario {next}
    </Button>
  );
}
