import { type PanelProps, roughPercent } from "../../shell";
import { chanceOf, runnersOf, useOdds } from "./odds";

export default function OddsBar(props: PanelProps) {
  const odds = useOdds(props.table, props.ply);
  const runners = runnersOf(props).map((runner) => ({
    ...runner,
    chance: odds ? chanceOf(odds, runner.on) : null,
  }));
  return (
    <div class="odds">
      <div class="odds-bar" aria-hidden="true">
        {runners.map(({ on, ink, chance }) => (
          <span key={on} class={ink} style={{ flexGrow: chance ?? 0 }} />
        ))}
      </div>
      <ul class="odds-key">
        {runners.map(({ on, name, ink, chance }) => (
          <li key={on}>
            <span class={`odds-dot ${ink}`} />
            {/* The fleet, just below, says whose each colour is. */}
            <bdi class={on === "draw" ? undefined : "visually-hidden"}>{name}</bdi>
            <strong>{chance === null ? "…" : roughPercent(chance)}</strong>
          </li>
        ))}
      </ul>
    </div>
  );
}
