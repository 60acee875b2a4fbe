/** Calico's scores over time, and what they were made of. */

import { capitalised, listed } from "../../shell";
import { Bars, Dots } from "./Chart";
import { dayOf, kindOf, mean, type PastGame, TREND_GAMES, trendAt } from "./history";

const SOURCES = ["goals", "cats", "buttons"];

export function Scores({ games }: { games: readonly PastGame[] }) {
  const scores = games.map(({ score }) => score);
  const columns = games.map((game, at) => ({
    label: dayOf(game),
    reading: `${dayOf(game)}: ${game.score} points. ${kindOf(game)}.`,
    value: game.score,
    trend: trendAt(scores, at),
  }));
  return (
    <section class="card solo-chart">
      <h2>Scores</h2>
      <p class="muted small">A dot for each game. The line is the mean of {TREND_GAMES}.</p>
      <Dots label="Scores, game by game" columns={columns} />
    </section>
  );
}

export function Sources({ games }: { games: readonly PastGame[] }) {
  const columns = games.map((game) => {
    const parts = SOURCES.map((source) => game.sources[source] ?? 0);
    const words = listed(SOURCES.map((source, at) => `${parts[at]} from ${source}`));
    return { label: dayOf(game), reading: `${dayOf(game)}: ${words}.`, parts };
  });
  return (
    <section class="card solo-chart">
      <h2>Where the points came from</h2>
      <p class="solo-key small">
        <span class="muted">Mean</span>
        {SOURCES.map((source, layer) => (
          <span key={source}>
            <i class={`solo-part-${layer}`} />
            {capitalised(source)} <b>{mean(columns.map((c) => c.parts[layer] ?? 0)).toFixed(0)}</b>
          </span>
        ))}
      </p>
      <Bars label="Where the points came from, game by game" columns={columns} />
    </section>
  );
}
