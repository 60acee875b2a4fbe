import { ownName, startTable } from "../../shell";

export function playScenario(scenario: number): Promise<void> {
  return startTable({ game: "calico", options: { scenario }, seats: [{ name: ownName() }] });
}
