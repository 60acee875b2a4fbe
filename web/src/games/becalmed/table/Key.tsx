import { SpotIcon } from "../art";

const MEANINGS = [
  ["white", "Whales: held until a 0 or a 6"],
  ["orange", "Calm: miss a turn"],
  ["purple", "Wind: may roll again"],
] as const;

/** What the special spots do, for while there is nothing to press. */
export function Key() {
  return (
    <ul class="race-key" aria-label="Key to the chart">
      {MEANINGS.map(([special, meaning]) => (
        <li key={special}>
          <SpotIcon symbol={`spot-${special}`} />
          {meaning}
        </li>
      ))}
    </ul>
  );
}
