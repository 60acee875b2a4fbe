import type { Rect } from "../types";

const SHALLOWS = [72, 40, 16];

export function Water({ area }: { area: Rect }) {
  return (
    <>
      <rect class="chart-sea" {...area} />
      <rect fill="url(#becalmed-swell)" {...area} />
    </>
  );
}

/** The land, in its shallows. Each shore is filled apart, since made-up ones may overlap. */
export function Land({ shores }: { shores: readonly string[] }) {
  const coasts = shores.join("");
  return (
    <>
      {SHALLOWS.map((width) => (
        <path key={width} class="chart-shallows" stroke-width={width} d={coasts} />
      ))}
      <path class="chart-shore" d={coasts} />
      {shores.map((shore) => (
        <path key={shore} class="chart-land" d={shore} />
      ))}
    </>
  );
}
