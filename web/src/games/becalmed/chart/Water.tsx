import type { Chart, Rect } from "../types";

const SHALLOWS = [72, 44, 22];

export function Water({ area }: { area: Rect }) {
  return (
    <>
      <rect class="chart-sea" {...area} />
      <rect fill="url(#becalmed-swell)" {...area} />
    </>
  );
}

/** The land, in its shallows. Each shore is filled apart, since made-up ones may overlap. */
export function Land({ land, shallows }: Pick<Chart, "land" | "shallows">) {
  return (
    <>
      {SHALLOWS.map((width) => (
        <path key={width} class="chart-shallows" stroke-width={width} d={shallows} />
      ))}
      <path class="chart-shore" d={land.join("")} />
      {land.map((shore) => (
        <path key={shore} class="chart-land" d={shore} />
      ))}
    </>
  );
}
