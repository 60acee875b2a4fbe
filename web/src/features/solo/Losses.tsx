/** What decisions lost against the best move: game by game, and through a game of Calico. */

import { Bars, Dots } from "./Chart";
import { dayOf, mean, type PastGame, sum, trendAt } from "./history";

export interface LossesProps {
  /** Only those that have been reviewed. */
  games: readonly PastGame[];
  unit: string;
  /** What a loss is multiplied by, to be in that unit. */
  scale: number;
}

export function meanLoss({ losses }: PastGame): number {
  return mean((losses ?? []).map(({ loss }) => loss));
}

export function LossByGame({ games, unit, scale }: LossesProps) {
  const values = games.map((game) => meanLoss(game) * scale);
  const columns = games.map((game, at) => ({
    label: dayOf(game),
    reading: `${dayOf(game)}: ${values[at]?.toFixed(2)} ${unit} for each decision.`,
    value: values[at] ?? 0,
    trend: trendAt(values, at),
  }));
  return (
    <section class="card solo-chart">
      <h2>Loss for each decision</h2>
      <p class="muted small">In {unit}, against the best move. Lower is better.</p>
      <Dots label="Loss for each decision, game by game" columns={columns} fromZero />
    </section>
  );
}

export function LossByTurn({ games }: Pick<LossesProps, "games">) {
  const lossesOf = (verb: string) =>
    games.map(({ losses }) => (losses ?? []).filter((each) => each.verb === verb));
  const byVerb = [lossesOf("place"), lossesOf("take")];
  const turns = Math.max(...byVerb.flat().map((losses) => losses.length));
  const columns = Array.from({ length: turns }, (_, turn) => {
    const parts = byVerb.map((each) => mean(each.map((losses) => losses[turn]?.loss ?? 0)));
    const [sewing, taking] = parts.map((part) => part.toFixed(2));
    const reading = `Turn ${turn + 1}: ${sewing} lost in sewing and ${taking} in taking.`;
    return { label: String(turn + 1), reading, parts };
  });
  return (
    <section class="card solo-chart">
      <h2>Loss turn by turn</h2>
      <p class="solo-key small">
        <span class="muted">Points a game</span>
        {["Sewing", "Taking"].map((name, layer) => (
          <span key={name}>
            <i class={`solo-part-${layer}`} />
            {name} <b>{sum(columns.map(({ parts }) => parts[layer] ?? 0)).toFixed(1)}</b>
          </span>
        ))}
      </p>
      <Bars label="Mean loss, turn by turn" columns={columns} />
    </section>
  );
}
