import { Piece } from "../art";
import type { Chart, Rect } from "../types";
import { centreOf, viewBox } from "./geometry";

const SHALLOWS = [110, 64, 26];
const UPRIGHT = "rotate(-90)";

export function Water({ area }: { area: Rect }) {
  return (
    <>
      <rect class="chart-sea" {...area} />
      <rect fill="url(#becalmed-swell)" {...area} />
    </>
  );
}

interface LayerProps {
  chart: Chart;
  /** Whether the chart has been through `turnedUpright`. */
  upright?: boolean;
}

/** Water, land and ornaments. */
export function Sea({ chart, upright = false }: LayerProps) {
  const turn = upright ? UPRIGHT : undefined;
  const coasts = chart.land.join("");
  return (
    <>
      <Water area={chart.sea} />
      <g transform={turn}>
        <path class="chart-rhumbs" d={chart.rhumbs} />
        {SHALLOWS.map((width) => (
          <path key={width} class="chart-shallows" stroke-width={width} d={coasts} />
        ))}
        <path class="chart-shore" d={coasts} />
        {chart.land.map((land) => (
          <path key={land} class="chart-land" d={land} />
        ))}
        <path class="chart-pier" d={chart.piers.join("")} />
      </g>
      {chart.scenery.map(({ x, y, ...look }) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          {/* The rose turns with the chart, or it would point the wrong way. */}
          <g transform={look.symbol === "rose" ? turn : undefined}>
            <Piece {...look} />
          </g>
        </g>
      ))}
      {!upright && (
        <text class="chart-title" x={centreOf(chart.frame).x} y={chart.frame.y} dy="1.6em">
          {chart.title}
        </text>
      )}
    </>
  );
}

/** The lanes and their spots, which go over the `Sea`. */
export function Lanes({ chart, upright = false }: LayerProps) {
  return (
    <>
      <g transform={upright ? UPRIGHT : undefined}>
        <path class="chart-wake" d={chart.lines.map((line) => line.path).join("")} />
        {chart.lines.map(({ ink, path }) => (
          <path key={ink + path} class={`chart-lane ${ink}`} d={path} />
        ))}
      </g>
      {chart.spots.map((spot) => (
        <Piece key={spot.name} {...spot} />
      ))}
    </>
  );
}

/** A whole chart, as a still picture. */
export function ChartPicture({ chart, label }: { chart: Chart; label: string }) {
  return (
    <svg
      class="sea-chart chart-picture"
      viewBox={viewBox(chart.frame)}
      role="img"
      aria-label={label}
    >
      <Sea chart={chart} />
      <Lanes chart={chart} />
    </svg>
  );
}
