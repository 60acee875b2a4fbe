import { Piece } from "../art";
import type { Chart, ChartLabel } from "../types";
import { viewBox } from "./geometry";
import { Land, Water } from "./Water";

const UPRIGHT = "rotate(-90)";

interface LayerProps {
  chart: Chart;
  /** Whether the chart has been through `turnedUpright`. */
  upright?: boolean;
}

function Label({ text, kind, x, y, anchor, turn }: ChartLabel) {
  return (
    <text
      class={`chart-name chart-${kind}-name`}
      text-anchor={anchor}
      transform={`translate(${x} ${y}) rotate(${turn})`}
      dy=".35em"
    >
      {text}
    </text>
  );
}

/** Water, land, ornaments and names. */
export function Sea({ chart, upright = false }: LayerProps) {
  const turn = upright ? UPRIGHT : undefined;
  return (
    <>
      <Water area={chart.sea} />
      <g transform={turn}>
        <path class="chart-rhumbs" d={chart.rhumbs} />
        <Land {...chart} />
        <path class="chart-pier" d={chart.piers.join("")} />
        {chart.rulings.map(({ ink, path }) => (
          <path key={ink} class={ink} d={path} />
        ))}
      </g>
      {chart.scenery.map(({ x, y, ...look }) => (
        <g key={`${look.symbol} ${x} ${y}`} transform={`translate(${x} ${y})`}>
          {/* The rose turns with the chart, or it would point the wrong way. */}
          <g transform={look.symbol === "rose" ? turn : undefined}>
            <Piece {...look} />
          </g>
        </g>
      ))}
      {chart.labels.map((label) => (
        <Label key={`${label.x} ${label.y}`} {...label} />
      ))}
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
