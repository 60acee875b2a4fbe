/** The player's costliest habits, each with advice and a way to practise. */

import { api, ask, counted, Failure, useLoad } from "../../shell";
import { costliestHabits } from "./history";
import type { LossesProps } from "./Losses";

export function Habits({ games, unit, scale }: LossesProps) {
  const { value: habits, error, retry } = useLoad(() => ask(api.GET("/ui/statistics/habits")), []);
  const game = games[0]?.game;
  const costliest = costliestHabits(games);
  if (!game || !costliest.length) return null;
  if (!habits) return error ? <Failure error={error} retry={retry} /> : null;
  return (
    <section class="stack">
      <h2>Your costliest {costliest.length > 1 ? "habits" : "habit"}</h2>
      <ol class="solo-habits">
        {costliest.map(({ key, loss, moves }) => {
          const { name, advice } = habits[game]?.[key] ?? {};
          return (
            <li key={key} class="card">
              <h3>{name}</h3>
              <p class="muted small">
                Costs <b>{(loss * scale).toFixed(1)}</b> {unit}, from {counted(moves, "move")} in
                all
              </p>
              <p>{advice}</p>
              <a
                class="button"
                href={`/puzzles?game=${game}&habit=${key}`}
                aria-label={`Practise with puzzles: ${name}`}
              >
                Practise with puzzles
              </a>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
